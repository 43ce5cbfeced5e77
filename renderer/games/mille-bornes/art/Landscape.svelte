<!-- @component The countryside behind the road, by day or by night. It fills its parent. -->
<script lang="ts" module>
  import { rays } from './shapes.ts';

  const RAYS = rays(28, 1300);
  const POPLARS = [60, 92, 124, 470, 500, 770, 802, 834, 1330, 1362, 1640, 1672, 1704];
  const CLOUDS = [
    [420, 52],
    [760, 38],
    [1250, 46],
    [1560, 34],
  ];
  const STARS = Array.from(
    { length: 60 },
    (_, star) => `M${(star * 613) % 1800} ${6 + ((star * star * 37) % 85)}h0.1`,
  ).join('');
</script>

<svg viewBox="0 0 1800 180" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <g transform="translate(960 92)">
    <path class="rays" d={RAYS} />
    <circle class="halo" r="66" />
    <circle class="sun" r="50" />
  </g>
  <path class="stars" d={STARS} />
  {#each CLOUDS as [x, y] (x)}
    <path class="cloud" d="M{x} {y}a13 13 0 0117-14 21 21 0 0140-3 15 15 0 0124 9 8 8 0 016 8z" />
  {/each}
  <path
    class="alps"
    d="M0 130l130-50 70 28 110-52 130 62 110-26 150 40 190-10 170 10 110-58 60 28 130-60 120 64 70-24 110 40 140-38v96H0z"
  />
  <path
    class="snow"
    d="M310 56l38 18-22-2-12 10-14-11-24 1zM1360 42l42 22-24-3-14 12-16-13-27 0zM1170 74l26 12-17 0-9 7-8-7-15 0z"
  />
  <path
    class="far"
    d="M0 128q160-34 340 2 160 20 290-18 90-16 190 12t330 6q200-30 350 0t300-12v62H0z"
  />
  <g transform="translate(600 76)">
    <path
      class="walls"
      d="M0 44V24h26v20zM28 44V16h22v28zM52 44V-2h14v46zM66 44V20h30v24zM98 46V28h22v18z"
    />
    <path
      class="roofs"
      d="M-3 25l6-11h20l6 11zM25 17l14-13 14 13zM49-1l10-28 10 28zM66 21V10h26l7 11zM95 29l6-9h16l6 9z"
    />
    <path
      class="windows"
      d="M10 30h5v7h-5zM36 22h5v8h-5zM56 4h6v9h-6zM73 27h5v7h-5zM85 27h5v7h-5zM106 33h5v6h-5z"
    />
  </g>
  <path class="fields" d="M0 146q220-28 440-8 150-26 330-12 200 30 420 16t610-4v42H0z" />
  <path class="near" d="M0 162q300-22 600-4t600-2 600 0v24H0z" />
  {#each POPLARS as x, place (x)}
    <path
      class="poplar"
      d="M{x} {92 + (place % 3) * 7}q17 34 9 54l-7 6v12h-4v-12l-7-6q-8-20 9-54z"
    />
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    background: linear-gradient(light-dark(#7fbce0, #0a1330), light-dark(#fdeec6, #4a5599) 75%);
  }

  .rays {
    fill: light-dark(rgb(255 255 255 / 0.22), rgb(255 255 255 / 0.025));
  }

  .halo {
    fill: light-dark(rgb(255 236 170 / 0.75), rgb(255 255 255 / 0.1));
  }

  .sun {
    fill: light-dark(#f6ad37, #f6efd2);
  }

  .stars {
    stroke: light-dark(transparent, #fdf3cf);
    stroke-width: 2.6;
    stroke-linecap: round;
  }

  .cloud {
    fill: light-dark(#fffaeb, #39467c);
  }

  .alps {
    fill: light-dark(#7f9fcc, #1a2450);
  }

  .snow {
    fill: light-dark(#fffaeb, #8d9ac8);
  }

  .far {
    fill: light-dark(#9dbf8b, #1d3552);
  }

  .walls {
    fill: light-dark(#fff3d6, #56608c);
  }

  .roofs {
    fill: light-dark(#c4462c, #3b2748);
  }

  .windows {
    fill: light-dark(#16264a, #ffd66b);
  }

  .fields {
    fill: light-dark(#efcb62, #23455a);
  }

  .near {
    fill: light-dark(#6ba55c, #173c42);
  }

  .poplar {
    fill: light-dark(#25623f, #0a2129);
  }
</style>
