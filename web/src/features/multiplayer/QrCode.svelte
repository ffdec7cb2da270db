<script lang="ts">
  let { text, label }: { text: string; label: string } = $props();

  async function draw(text: string) {
    const { encode } = await import('uqr');
    const { data, size } = encode(text, { border: 3 });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: dots.join('') };
  }
</script>

<div>
  {#await draw(text) then { size, path }}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  {:catch}
    <!-- The link beside it does as well. -->
  {/await}
</div>

<style>
  /* Dark on white in either theme, for the camera's sake. */
  div {
    flex: none;
    width: 164px;
    height: 164px;
    overflow: hidden;
    border-radius: var(--radius-s);
    background: #fff;
    box-shadow: var(--shadow-s);
    fill: #10222b;
  }
</style>
