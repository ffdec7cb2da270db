<!-- The place of a tile that is yet to be laid: ten ems square, at `x` and `y` in ems. -->
<script lang="ts">
  let { cell, x, y, asked }: { cell: string; x: number; y: number; asked?: boolean } = $props();
</script>

<div class={{ asked }} style:translate="{x}em {y}em" data-gap={cell}>
  <b>{cell}</b>
</div>

<style>
  div {
    position: absolute;
    top: 0.5em;
    left: 0.5em;
    display: grid;
    place-content: center;
    width: 9em;
    height: 9em;
    border: 0.2em dashed rgb(255 255 255 / 0.6);
    border-radius: 1.2em;
    background: rgb(8 24 32 / 0.55);
    color: #fff;
  }

  .asked {
    background: var(--lit);
    color: var(--on-lit);
  }

  b {
    font-size: max(3em, 10px);
  }
</style>
