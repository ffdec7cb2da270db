<!-- Over the map: each card as it is turned, and a cure. -->
<script lang="ts">
  import Glow from '../../art/Glow.svelte';
  import Pips from '../../components/Pips.svelte';
  import Reveal from '../../components/Reveal.svelte';
  import Spotlight from '../../components/Spotlight.svelte';
  import CardBack from './art/CardBack.svelte';
  import Flask from './art/parts/Flask.svelte';
  import Piece from './art/Piece.svelte';
  import Card from './cards/Card.svelte';
  import { cityOf, named, type Pandemic } from './scene';
  import Germ from './art/parts/Germ.svelte';
  import RoleArt from './art/RoleArt.svelte';
  import { roleOf } from '../../components/team';

  const { table }: { table: Pandemic } = $props();

  const SHOWN = ['card_drawn', 'event_played', 'stored_event_played', 'virulent_drawn'];
  const DRAWN = ['infection_drawn', 'epidemic_struck', 'bottom_drawn', 'peek_seen'];

  const { frame, scene, picker, t } = $derived(table);
  const code = $derived(frame?.code ?? '');
  // The card stays up while its cubes land.
  const infection = $derived(
    [...DRAWN, 'infected', 'prevented'].includes(code)
      ? table.log.findLast((event) => DRAWN.includes(event.code))
      : undefined,
  );
  // The cards that the samples would have saved.
  const samplesFor = (colour: string) =>
    roleOf(scene, scene.active) === 'field_operative' &&
    (scene.samples?.[colour] ?? 0) >= table.components.samples_a_cure
      ? table.components.cards_saved_by_samples
      : 0;
  const curing = $derived(named(picker.picked, 'cure').at(0));
</script>

{#key frame}
  {#if frame && SHOWN.includes(code)}
    {const card = $derived(frame.args.card as string)}
    <Spotlight>
      <Reveal
        caption={cityOf(table.components, card)
          ? t('reveal-city', frame.args)
          : t(`card-${card}.effect`)}
        alarming={card === 'epidemic' || code === 'virulent_drawn' || card.startsWith('mutation')}
      >
        {#snippet back()}<CardBack deck="player" />{/snippet}
        <Card {table} {card} />
      </Reveal>
    </Spotlight>
  {:else if code === 'strain_named' || code === 'disease_returned'}
    <div class="trophy raised">
      <Piece span={80}><Germ colour={frame?.args.colour as string} /></Piece>
    </div>
  {:else if code === 'reassigned'}
    <div class="trophy raised"><RoleArt value={frame?.args.role as string} /></div>
  {:else if code === 'cured' || code === 'eradicated'}
    <div class="trophy raised">
      <Piece span={120}>
        <Glow x={0} y={4} r={58} opacity={1} /><Flask colour={frame?.args.colour as string} />
      </Piece>
    </div>
  {/if}
{/key}

{#key infection}
  {#if infection}
    <!-- In the empty Pacific, for the eye should be on the city. -->
    <div class={['corner', { compact: table.compact }]}>
      <Reveal
        caption={t(`reveal-${infection.code}`)}
        alarming={infection.code === 'epidemic_struck'}
      >
        {#snippet back()}<CardBack deck="infection" />{/snippet}
        <Card {table} card={infection.args.city as string} infection />
      </Reveal>
    </div>
  {/if}
{/key}

{#if curing}
  {const count = $derived(named(picker.picked, 'card').length)}
  {const total = $derived(
    scene.cards_to_cure[scene.active][curing] +
      (picker.picked.includes('samples') ? 0 : samplesFor(curing)),
  )}
  <div class="panel curing">
    <span><Piece span={64}><Flask colour={curing} level={count / total} /></Piece></span>
    <Pips {count} {total} label={t('cure-chosen', { count, total })} size={16} />
  </div>
{/if}

<style>
  .corner {
    position: absolute;
    inset: auto auto var(--space-5) var(--space-4);
    --card-width: 100px;
  }

  .corner.compact {
    --card-width: 72px;
  }

  .trophy {
    width: calc(2.4 * var(--card-width));
  }

  .curing {
    position: absolute;
    bottom: var(--space-5);
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-3);
  }

  .curing span {
    width: 56px;
  }
</style>
