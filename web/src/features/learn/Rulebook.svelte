<!-- A game's rules, on their own page or over the table. -->
<script lang="ts">
  import { theme } from '../../components/theme';
  import Facts from '../home/Facts.svelte';
  import Lid from '../home/Lid.svelte';
  import { t } from '../../i18n/messages';
  import { setBook } from '../../components/rulebook/book';
  import type { Book } from './library';
  import Note from '../../components/rulebook/Note.svelte';
  import HouseNote from '../../components/HouseNote.svelte';
  import type { Scene } from '../../components/game';
  import { asArgs } from '../../components/house';
  import { usualNumbers } from '../../components/house';

  let { book, scene }: { book: Book; scene?: Scene } = $props();

  const { box, Rules } = $derived(book);
  let chapters = $state.raw<{ id: string; heading: HTMLElement }[]>([]);

  const say = (id: string) => box.words.t(id, asArgs(scene?.rules ?? usualNumbers(box.info)));

  setBook({
    words: {
      has: (id) => box.words.has(id),
      t: say,
    },
    list: (id, heading) => (chapters = [...chapters, { id, heading }]),
  });

  function turnTo(heading: HTMLElement) {
    heading.scrollIntoView();
    heading.focus();
  }
</script>

<article data-rules {@attach theme(box.game)}>
  <div class="front">
    <div class="lid"><Lid {box} /></div>
    <div class="about">
      <h1>{t('rules.title', { title: box.words.t('title') })}</h1>
      <p class="story">{box.words.t('rules-story')}</p>
      <Facts info={box.info} />
      <p class="credit">{t('rules.credit', { designer: box.info.designer })}</p>
      <Note kind="ruling" text={t('note-ruling.hint')} />
      <HouseNote words={box.words} info={box.info} house={scene?.house} />
    </div>
  </div>

  <nav aria-label={t('rules.contents')}>
    {#each chapters as { id, heading } (id)}
      <button class="button" onclick={() => turnTo(heading)}>{say(`rules-${id}`)}</button>
    {/each}
  </nav>

  <Rules {box} />
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-6);
    padding: clamp(14px, 3vw, 40px);
    user-select: text;
  }

  .front {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: var(--space-5);
    align-items: center;
  }

  .lid {
    border-radius: var(--radius-m);
    box-shadow: var(--shadow-m);
  }

  .about {
    display: grid;
    gap: var(--space-3);
    justify-items: start;
  }

  h1 {
    font-size: clamp(1.6rem, 4vw, 2.3rem);
  }

  .story {
    font: 500 1.1rem / 1.35 var(--font-title);
  }

  .credit {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: calc(-1 * var(--space-4));
    font-size: var(--text-s);
  }

  nav button {
    padding: 0 var(--space-3);
  }
</style>
