<!-- The `.text`, `.rebuilt` and `.ruling` of `rules-<id>`, where it has them: a paragraph a line. -->
<script lang="ts">
  import { getBook } from './book';
  import Note from './Note.svelte';

  let { id }: { id: string } = $props();

  const book = getBook();

  const lines = (message: string) =>
    book.words.has(message) ? book.words.t(message).split('\n') : [];
</script>

{#each lines(`rules-${id}.text`) as text (text)}<p>{text}</p>{/each}
{#each lines(`rules-${id}.rebuilt`) as text (text)}<Note kind="rebuilt" {text} />{/each}
{#each lines(`rules-${id}.ruling`) as text (text)}<Note kind="ruling" {text} />{/each}
