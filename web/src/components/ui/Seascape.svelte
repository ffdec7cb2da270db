<!-- Behind the pages that belong to no game: the open sea, at dawn or under the moon. -->
<script lang="ts">
  import { themed } from '../theme';

  /** A band of water whose crests are `length` apart. */
  function swell(level: number, length: number, height: number, shift: number): string {
    const crest = `q${length / 2} ${height * 2} ${length} 0`;
    return `M${-shift} ${level}${crest.repeat(Math.ceil(1600 / length) + 1)}V900H${-shift}z`;
  }

  const SWELLS = [
    { d: swell(640, 46, 3, 10), day: '#9fd3cb', night: '#17475a' },
    { d: swell(676, 78, 6, 40), day: '#7cc4c1', night: '#133d50' },
    { d: swell(730, 124, 10, 20), day: '#58b0b5', night: '#103446' },
    { d: swell(804, 196, 16, 120), day: '#3a98a6', night: '#0c2a3b' },
  ];

  // Steps that share no factor with the sky's size scatter the stars, the same way every time.
  const STARS = Array.from({ length: 70 }, (_, i) => ({
    cx: (i * i * 37 + i * 613) % 1600,
    cy: (i * i * 11 + i * 271) % 560,
    r: 0.8 + (i % 3) * 0.5,
  }));

  const CLOUD = 'M0 0a22 22 0 0 1 30-20 42 42 0 0 1 80-12 30 30 0 0 1 46 14A18 18 0 0 1 180 0z';
  const CLOUDS = ['90 300) scale(1.3', '330 170) scale(.7', '1180 210) scale(.9', '1380 420'];
  const GULL = 'q9-10 18 0q9-10 18 0';
</script>

<svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <g class="stars">
    {#each STARS as star, i (i)}<circle {...star} />{/each}
  </g>
  <g class="sun">
    <circle cx="1310" cy="570" r="210" opacity=".05" />
    <circle cx="1310" cy="570" r="140" opacity=".1" />
    <circle cx="1310" cy="570" r="84" />
  </g>
  <g class="clouds">
    {#each CLOUDS as place (place)}<path d={CLOUD} transform="translate({place})" />{/each}
  </g>
  <path class="gulls" d="M1190 400{GULL}M1250 366{GULL}M300 420{GULL}" />
  <path class="far" d="M150 650q70-10 110-50l40-62 26 8 14-10 50 72q40 32 130 42z" />
  <path class="far" d="M20 650q50-8 80-40t70-2 90 42z" opacity=".6" />
  <path class="far" d="M1288 634h56l-10 14h-38zM1314 630v-62l-26 62zM1318 630v-48l22 48z" />
  {#each SWELLS as { d, day, night } (d)}
    <path {d} style:fill={themed(day, night)} />
  {/each}
</svg>

<style>
  svg {
    position: fixed;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100lvh;
    background: linear-gradient(
      light-dark(#cfe8e4, #081521),
      light-dark(#fbf0d7, #10293c) 40%,
      light-dark(#fbd3a0, #27506a) 72%
    );
  }

  .stars {
    fill: light-dark(transparent, #d9e8f2);
  }

  .sun {
    fill: light-dark(#fff8dd, #e9efdf);
  }

  .clouds {
    fill: light-dark(rgb(255 255 255 / 0.7), rgb(150 190 215 / 0.1));
  }

  .gulls {
    fill: none;
    stroke: light-dark(#6c8a8e, transparent);
    stroke-linecap: round;
    stroke-width: 2.5;
  }

  .far {
    fill: light-dark(#86b5b0, #123547);
  }
</style>
