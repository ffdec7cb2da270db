<!-- The `.text`, `.rebuilt` and `.ruling` of `rules-<id>`, where it has them: a paragraph a line. -->
<script lang="ts">
  import { getBook } from './book';
  import Note from './Note.svelte';

  let { id }: { id: string } = $props();

  const book = getBook();

  function lines(attribute: string): string[] {
    const message = `rules-${id}.${attribute}`;
    return book.words.has(message) ? book.words.t(message).split('\n') : [];
  }
</script>

{#each lines('text') as text (text)}<p>{text}</p>{/each}
{#each ['rebuilt', 'ruling'] as const as kind (kind)}
  {#each lines(kind) as text (text)}<Note {kind} {text} />{/each}
{/each}
