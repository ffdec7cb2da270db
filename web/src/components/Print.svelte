<!-- Text printed on a pick target, drawn as a picture: the target's name already says it in full. -->
<script lang="ts">
  const { text }: { text: string | number | undefined } = $props();
</script>

<span aria-hidden="true" data-text={text}></span>

<style>
  span::before {
    content: attr(data-text);
  }
</style>
