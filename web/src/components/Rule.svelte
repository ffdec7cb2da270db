<!-- One point of a goal card: a picture, a few words, and a sentence or two. -->
<script lang="ts" module>
  import type { Table } from './game';

  export const worded = ({ t }: Pick<Table, 't'>, name: string) => ({
    title: t(`rule-${name}`),
    text: t(`rule-${name}.text`),
  });
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text: string;
    /** For a way to lose. */
    alarming?: boolean;
    children: Snippet;
  }

  const { title, text, alarming = false, children }: Props = $props();
</script>

<li class={{ alarming }}>
  <div class="picture" aria-hidden="true">{@render children()}</div>
  <div>
    <h3>{title}</h3>
    <p>{text}</p>
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 64px 1fr;
    gap: var(--space-3);
    align-items: center;
  }

  .picture {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    height: 64px;
    overflow: hidden;
    border-radius: var(--radius-m);
    background: var(--paper-sunk);
    color: var(--accent);
  }

  h3 {
    font-size: 1.05rem;
  }

  p {
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .alarming h3 {
    color: var(--danger);
  }

  .alarming .picture {
    background: var(--alarm);
    color: #fff;
  }
</style>
