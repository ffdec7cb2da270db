<!-- The small signs of the boards, in the text's colour. `--glyph` sets their size. -->
<script lang="ts" module>
  const PATHS = {
    steps:
      'M7 6c2.2 0 3.3 2.5 3.3 5.2 0 2-.8 3-.8 4.8H5c0-2-1.5-2.8-1.5-5.2C3.5 8 5 6 7 6ZM5 17.5h4.5v2a2.25 2.25 0 0 1-4.5 0ZM17 2c2 0 3.5 2 3.5 4.8C20.5 9.2 19 10 19 12h-4.5c0-1.8-.8-2.8-.8-4.8C13.7 4.5 14.8 2 17 2Zm-2.5 11.5H19v2a2.25 2.25 0 0 1-4.5 0Z',
    shovel:
      'm17.5 1 5.5 5.5-2.5 2.5a3 3 0 0 1-3 .6l-4.6 4.6 2.6 2.6-3.3 3.3C10 22.3 5 22.5 2 22c-.5-3-.3-8 1.9-10.2l3.3-3.3 2.8 2.8 4.6-4.6a3 3 0 0 1 .4-3.2Z',
    waves:
      'M0 7q3-5 6-1t6 0 6 0 6 0v4q-3 4-6 0t-6 0-6 0-6 1Zm0 9q3-5 6-1t6 0 6 0 6 0v4q-3 4-6 0t-6 0-6 0-6 1Z',
    wing: 'M12 1c1.2 0 1.9 1.6 1.9 3v4.5L23 14v2.5l-9.1-2.7v4.7l2.6 2V23L12 21.7 7.5 23v-2.5l2.6-2v-4.7L1 16.5V14l9.1-5.5V4c0-1.4.7-3 1.9-3Z',
    lens: 'M10 1a9 9 0 0 1 7.5 14l5.5 5.5-2.5 2.5-5.5-5.5A9 9 0 1 1 10 1Zm0 3.2a5.8 5.8 0 1 0 0 11.6 5.8 5.8 0 0 0 0-11.6Z',
    eye: 'M0 12q12-16 24 0-12 16-24 0Zm12-5a5 5 0 1 0 0 10 5 5 0 0 0 0-10Zm0 2.5a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5Z',
    blast: 'm12 0 2.5 7L21 3l-3 7 6 3-7 2 2 8-7-5-6 5 1-8-7-3 7-2-3-7 6 4Z',
    rocket:
      'M12 0q6 5 5 13l4 5H3l4-5Q6 5 12 0Zm0 6a2.3 2.3 0 1 0 0 4.6A2.3 2.3 0 0 0 12 6ZM9 19.5h6L12 24Z',
    heap: 'M0 20C6 17 8 5 12 5s6 12 12 15Z',
    drop: 'M12 1c3.5 6 8 9.5 8 14a8 8 0 0 1-16 0c0-4.5 4.5-8 8-14Z',
    shade: 'M1 13C2-2 22-2 23 13h-9.5v10h-3V13Z',
    land: 'M5 3h4v7h6V3h4v18h-4v-7H9v7H5Z',
    check: 'm2 13 3-3 4.5 4.5L19 4l3 3L9.5 20.5Z',
    skull:
      'M12 2c5.5 0 9 3.5 9 8.5 0 3-1.5 5-4 6V21h-2.5v-2.5h-1.3V21h-2.4v-2.5H9.5V21H7v-4.5c-2.5-1-4-3-4-6C3 5.5 6.5 2 12 2ZM8.2 9a2.4 2.4 0 1 0 0 4.8 2.4 2.4 0 0 0 0-4.8Zm7.6 0a2.4 2.4 0 1 0 0 4.8 2.4 2.4 0 0 0 0-4.8Z',
  };

  export type GlyphName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name, size }: { name: GlyphName; size?: string } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" style:--glyph={size}><path d={PATHS[name]} /></svg>

<style>
  svg {
    display: block;
    width: var(--glyph, 1.1em);
    height: var(--glyph, 1.1em);
    fill: currentColor;
    fill-rule: evenodd;
  }
</style>
