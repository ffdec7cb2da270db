<!-- One pictured rule. Its words are `rules-<id>`: a title, and a `Passage`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capital } from '../../i18n/messages';
  import { getBook } from './book';
  import Passage from './Passage.svelte';

  interface Props {
    id: string;
    /** For a role or a card, its own message, which is then the title. */
    of?: string;
    /** The attribute of that message that says what it does. */
    saying?: string;
    picture?: 'scene' | 'card' | 'portrait';
    children: Snippet;
  }

  let { id, of, saying, picture = 'scene', children }: Props = $props();

  const book = getBook();
</script>

<li>
  <div class="picture {picture}" aria-hidden="true">{@render children()}</div>
  <div class="words">
    <h3>{capital(book.words.t(of ?? `rules-${id}`))}</h3>
    {#if saying}<p class="own">{book.words.t(`${of}.${saying}`)}</p>{/if}
    <Passage {id} />
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: var(--width) minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
    --width: clamp(92px, 14vw, 140px);
  }

  .picture {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    justify-self: center;
    width: var(--width);
    height: calc(var(--width) * 0.85);
    overflow: hidden;
    border-radius: var(--radius-m);
  }

  .scene {
    background: var(--backdrop);
    box-shadow: var(--shadow-s);
  }

  .card {
    width: calc(var(--width) * 0.63);
    height: calc(var(--width) * 0.9);
    border-radius: 10% / 7%;
    box-shadow: var(--shadow-s);
  }

  .portrait {
    width: calc(var(--width) * 0.85);
  }

  .words {
    display: grid;
    gap: 6px;
  }

  .own {
    font-weight: 750;
  }

  h3 {
    font-size: 1.15rem;
  }
</style>
