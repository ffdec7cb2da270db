<script lang="ts" module>
  const LENS = 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 21 21M8 10.5h5';

  const PATHS = {
    age: 'M4 21h16M5.5 21v-7.5a2 2 0 0 1 2-2h9a2 2 0 0 1 2 2V21M5.5 15.5c2.5 2 4 2 6.5 0 2.5 2 4 2 6.5 0M12 11.5V8M12 4.5V4',
    back: 'M19 12H5M11 6l-6 6 6 6',
    bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
    book: 'M12 6.5C10 4.8 7 4.5 3 5v13.5c4-.5 7-.2 9 1.5 2-1.7 5-2 9-1.5V5c-4-.5-7-.2-9 1.5V20',
    bulb: 'M9 17c0-3-3.5-3.5-3.5-7.5a6.5 6.5 0 0 1 13 0c0 4-3.5 4.5-3.5 7.5zM10 21h4',
    cards: 'M10 4.5 20 6.5l-2.8 14-10-2zM7 6.5l-4.5 1.2 2 8.3',
    chat: 'M6 4.5h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3',
    clock: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 7v5l3 2',
    close: 'M6 6l12 12M18 6 6 18',
    cup: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.5 5M17 6h3.5c0 3-1 5-3.5 5M12 15v5M8 20h8',
    dice: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
    download: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
    eye: 'M2 12c4-8.5 16-8.5 20 0-4 8.5-16 8.5-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0',
    folder: 'M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8z',
    flag: 'M5 21V4M5 4.5h13l-3 4 3 4H5',
    pause: 'M7 5h2.5v14H7zM14.5 5H17v14h-2.5z',
    heart: 'M12 20C5 15.5 3 12 3 9a4.8 4.8 0 0 1 9-2.2A4.8 4.8 0 0 1 21 9c0 3-2 6.5-9 11',
    home: 'M3 11.5 12 4l9 7.5M5.5 10v10H10v-5.5h4V20h4.5V10',
    link: 'M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1',
    log: 'M9 6h11M9 12h11M9 18h8M4.5 6h.1M4.5 12h.1M4.5 18h.1',
    more: 'M4.5 12a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0M11.5 12a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0M18.5 12a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0',
    next: 'M5 12h14M13 6l6 6-6 6',
    people:
      'M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M2.5 20c.5-7 12.5-7 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 15.3c2 .7 3.3 2.3 3.5 4.7',
    point:
      'M9 14V4.5a2 2 0 0 1 4 0V10l5 1c1.3.3 2 1.2 2 2.5 0 4.5-2 7.5-6.5 7.5-4 0-5.5-2-9-6.5 1-2 3-2 4.5-.5',
    skip: 'M5 6l6 6-6 6M13 6l6 6-6 6',
    sliders:
      'M4 7h8M17 7h3M4 17h3M12 17h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0',
    tick: 'M4.5 12.5l5 5 10-11',
    undo: 'M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10',
    warning: 'M12 3.5 22 20H2zM12 10v4M12 17h.1',
    zoomIn: `${LENS}M10.5 8v5`,
    zoomOut: LENS,
  };
</script>

<script lang="ts">
  let { name, size = 20 }: { name: keyof typeof PATHS; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
</style>
