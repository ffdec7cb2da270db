<!-- What opens at the spot: a menu of moves, or a warning. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Args } from '../../components/game';
  import Icon from '../../components/ui/Icon.svelte';
  import { capital } from '../../i18n/messages';
  import { verbsOf, type Choice } from './choices';
  import { seatId } from '../../components/names';
  import type { Popup } from './picker.svelte';
  import { beside } from './place';
  import type { LiveTable } from './table.svelte';

  let { table, popup }: { table: LiveTable; popup: Popup } = $props();

  const { t, picker, box } = $derived(table);
  let element: HTMLElement;

  function say(id: string, { args, seat }: Choice): string {
    const mover: Args = seat === null ? {} : { seat: seatId(seat) };
    return capital(t(id, { ...box.game.defaults, ...mover, ...args }));
  }

  function warning(choice: Choice): string {
    const asked = `move-${choice.verb}.asked`;
    const isAsked = choice.warning === 'precious' && table.players[choice.seat ?? -1]?.bot;
    const own = isAsked && box.words.has(asked) ? asked : `move-${choice.verb}.${choice.warning}`;
    const said = say(box.words.has(own) ? own : `warning-${choice.warning}`, choice);
    const why = choice.obstacle;
    return why ? `${said} ${capital(t(`because-${why.code}`, why.args))}` : said;
  }

  function more(verb: string): string {
    return t(box.words.has(`move-${verb}.more`) ? `move-${verb}.more` : 'menu-more');
  }

  onMount(() => {
    const { spot } = popup;
    element.querySelector('button')?.focus();
    return () => (spot as HTMLElement | undefined)?.focus({ preventScroll: true });
  });

  function onpointerdown({ target }: PointerEvent) {
    if (!element.contains(target as Node)) picker.dismiss();
  }

  /** Tab and the arrows go round the buttons. */
  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...element.querySelectorAll('button')];
    const here = buttons.findIndex((button) => button === document.activeElement);
    buttons.at((here + step) % buttons.length)?.focus();
  }
</script>

<svelte:window {onpointerdown} onresize={() => picker.dismiss()} />

<div
  class={['popup', popup.kind]}
  role={popup.kind === 'menu' ? 'dialog' : 'alertdialog'}
  aria-label={t(`popup-${popup.kind}`)}
  aria-describedby={popup.kind === 'warning' ? 'warning' : undefined}
  data-popup={popup.kind}
  bind:this={element}
  {onkeydown}
  {@attach beside(popup.spot)}
>
  {#if popup.about}<div class="about">{popup.about}</div>{/if}
  {#if popup.kind === 'menu'}
    {#each popup.complete as choice (choice)}
      <button
        class="entry"
        data-move={choice.text}
        data-verb={choice.verb}
        onclick={() => picker.choose(choice, popup.spot)}
      >
        {#if choice.warning}<Icon name="warning" />{/if}
        <span>{say(`move-${choice.verb}`, choice)}</span>
        <small>{t('menu-cost', { cost: choice.cost })}</small>
      </button>
    {/each}
    {#each verbsOf(popup.longer) as verb (verb)}
      <button class="entry" data-more={verb} onclick={() => picker.proceed(popup.picks)}>
        <span>{more(verb)}</span>
        <Icon name="next" />
      </button>
    {/each}
    <button class="cancel" data-control="dismiss" onclick={() => picker.dismiss()}>
      {t('button-cancel')}
    </button>
  {:else if popup.kind === 'warning'}
    <h2>{say(`move-${popup.choice.verb}`, popup.choice)}</h2>
    <p id="warning"><Icon name="warning" />{warning(popup.choice)}</p>
    <div class="answers">
      <button class="button" data-control="dismiss" onclick={() => picker.cancel()}>
        {t('button-cancel')}
      </button>
      <button
        class="button {popup.choice.warning === 'fatal' || popup.choice.obstacle
          ? 'danger'
          : 'primary'}"
        data-control="confirm"
        onclick={() => picker.confirm(popup.choice)}
      >
        {t('button-confirm')}
      </button>
    </div>
  {/if}
</div>

<style>
  .popup {
    position: fixed;
    z-index: 20;
    display: grid;
    gap: var(--space-1);
    width: max-content;
    max-width: min(340px, 100vw - 16px);
    padding: 6px;
    border-radius: 16px;
    background: var(--paper);
    box-shadow: var(--shadow-l);
    animation: appear var(--quick) var(--ease);
  }

  .popup:global([data-side])::after {
    position: absolute;
    z-index: -1;
    bottom: -6px;
    left: calc(var(--tip) - 7px);
    width: 14px;
    height: 14px;
    border-radius: 3px;
    background: inherit;
    content: '';
    rotate: 45deg;
  }

  .popup:global([data-side='under'])::after {
    top: -6px;
  }

  .menu .about {
    max-width: 260px;
    padding: 2px 6px;
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 700;
  }

  .entry {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-width: 210px;
    min-height: 48px;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border-radius: 11px;
    background: color-mix(in srgb, var(--lit) 20%, var(--paper));
    box-shadow: inset 0 0 0 1.5px var(--lit);
    font-weight: 800;
    line-height: 1.15;
    text-align: left;
  }

  .entry:hover,
  .entry:focus-visible {
    background: var(--lit);
    color: var(--on-lit);
    outline-offset: -1px;
  }

  .entry span {
    flex: 1;
  }

  small {
    padding: 4px 9px;
    border-radius: 12px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .cancel {
    min-height: var(--target);
    border-radius: 11px;
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 700;
  }

  .warning {
    gap: var(--space-3);
    padding: var(--space-4);
  }

  h2 {
    font-size: 1.1rem;
  }

  p {
    display: flex;
    gap: var(--space-2);
  }

  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  @keyframes appear {
    from {
      opacity: 0;
      scale: 0.94;
    }
  }
</style>
