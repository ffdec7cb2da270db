<!-- A player's mat: who they are, what their role does, and whatever they hold. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import type { Player } from './game';
  import Icon from './ui/Icon.svelte';
  import { t } from '../i18n/messages';
  import PresenceMark from './PresenceMark.svelte';

  interface Props {
    player: Player;
    colour: string;
    /** Whether it is this player's turn. */
    active: boolean;
    role: string;
    power: string;
    /** For a crowded screen: leaves out the power, which the portrait should then tell. */
    tight?: boolean;
    /** Makes the portrait a pick target: a larger way to touch this player's pawn. */
    target?: Attachment<Element>;
    portrait: Snippet;
    /** Beside the name, such as the actions left. */
    status?: Snippet;
    children: Snippet;
  }

  const {
    player,
    colour,
    active,
    role,
    power,
    tight = false,
    target,
    portrait,
    status,
    children,
  }: Props = $props();
</script>

<section
  class={['panel', { active, tight, awaited: player.awaited }]}
  style:--colour={colour}
  aria-label={player.name}
  aria-current={active}
>
  <header>
    <div class="portrait" {@attach target}>{@render portrait()}</div>
    {#if player.presence && player.awaited}
      <span class="due"><Icon name="clock" size={16} /></span>
    {/if}
    {#if player.you}
      <b class="tag" data-you>{t('people-you')}</b>
    {:else if player.bot}
      <b class="tag bot" data-bot>{t('presence-bot')}</b>
    {/if}
    <div class="title">
      {#if player.presence}
        {const { state, label } = $derived(player.presence)}
        <span class="presence" role="img" aria-label={label} title={label}>
          <PresenceMark presence={state} />
        </span>
      {/if}
      <h2>{player.name}</h2>
      {#if player.named}<span class="role" title={role}>{role}</span>{/if}
      <span class="status">{@render status?.()}</span>
    </div>
    {#if !tight}<p>{power}</p>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    flex: none;
    gap: 6px;
    align-content: start;
    padding: 10px;
    background:
      linear-gradient(var(--colour) 4px, transparent 0),
      linear-gradient(color-mix(in srgb, var(--colour) 16%, transparent), transparent 70px)
        var(--paper);
  }

  .active {
    box-shadow:
      inset 0 0 0 3px var(--colour),
      0 0 0 3px var(--picked),
      var(--shadow-m);
  }

  .awaited:not(.active) {
    outline: 3px dashed var(--picked);
  }

  .due {
    position: absolute;
    display: flex;
    margin: -5px;
    padding: 2px;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 2px var(--paper);
    color: var(--on-accent);
    pointer-events: none;
  }

  /* Across the foot of the portrait. */
  .tag {
    z-index: 1;
    grid-area: 1 / 1 / -1;
    place-self: start center;
    margin-top: 42px;
    padding: 0 6px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--paper);
    font: 900 var(--text-xs) / 16px var(--font-text);
    pointer-events: none;
  }

  .bot {
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--ink-soft);
    color: var(--ink);
  }

  .tight .tag {
    margin-top: 22px;
  }

  header {
    position: relative;
    display: grid;
    grid-template: auto 1fr / 52px minmax(0, 1fr);
    column-gap: 10px;
  }

  .portrait {
    grid-area: 1 / 1 / -1;
    width: 52px;
    height: 52px;
    margin-top: 2px;
    overflow: hidden;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 4px var(--colour);
  }

  .tight {
    gap: 3px;
    padding: 7px 10px 6px;
  }

  .tight header {
    grid-template: auto / 34px minmax(0, 1fr);
    align-items: center;
  }

  .tight .portrait {
    width: 34px;
    height: 34px;
  }

  .portrait:global([data-lit]) {
    box-shadow:
      0 0 0 4px var(--lit),
      0 0 0 5px var(--lit-deep),
      0 0 14px 5px var(--lit);
  }

  .portrait:global([data-picked]) {
    box-shadow:
      0 0 0 3px var(--picked),
      0 0 0 6px var(--ink);
  }

  .title {
    display: flex;
    gap: 6px;
    align-items: baseline;
    container-type: inline-size;
  }

  h2 {
    overflow: hidden;
    font-size: 1.1rem;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container (width < 200px) {
    h2 {
      font-size: 0.9375rem;
      line-height: 1.05;
      white-space: normal;
    }
  }

  .role,
  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.22;
  }

  /* It gives way before the name does. */
  .role {
    flex: 1 1 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .presence {
    display: flex;
    align-self: center;
    margin-right: -2px;
  }

  .status {
    align-self: center;
    margin-left: auto;
  }
</style>
