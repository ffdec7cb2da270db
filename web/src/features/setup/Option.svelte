<script lang="ts">
  import type { OpenBox } from '../../components/game';
  import Choose from '../../components/ui/Choose.svelte';
  import Switch from '../../components/ui/Switch.svelte';

  interface Props {
    box: OpenBox;
    option: string;
    value: string | boolean;
  }

  let { box, option, value = $bindable() }: Props = $props();

  const { words, info } = $derived(box);
  const Picture = $derived(box.game.pictures?.[option]);
  const hint = (id: string) => (words.has(`${id}.hint`) ? words.t(`${id}.hint`) : undefined);
</script>

{#snippet picture(value: string | boolean)}
  <Picture value={String(value)} components={info.components} />
{/snippet}

{#if typeof value === 'boolean'}
  <Switch
    name={option}
    label={words.t(`option-${option}`)}
    hint={hint(`option-${option}`)}
    bind:checked={value}
  />
{:else}
  <Choose
    legend={words.t(`option-${option}`)}
    name={option}
    values={info.options[option]}
    label={(value) => words.t(`${option}-${value}`)}
    hint={hint(`${option}-${value}`)}
    picture={Picture && picture}
    bind:value
  />
{/if}
