<!-- @component The small line drawings on buttons. -->
<script lang="ts" module>
  const STROKES = {
    home: 'M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10',
    undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
    redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
    hint: 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4',
    random: 'M5 4h14v16H5zM9 8.5v.01M15 8.5v.01M12 12v.01M9 15.5v.01M15 15.5v.01',
    menu: 'M4 7h16M4 12h16M4 17h16',
    fold: 'M4 5h16v14H4zM14 5v14M8 9.5l2.5 2.5L8 14.5',
    unfold: 'M4 5h16v14H4zM14 5v14M10.5 9.5L8 12l2.5 2.5',
    close: 'M6 6l12 12M18 6L6 18',
    warning: 'M12 4l9 16H3zM12 10v4M12 17v.01',
    chart: 'M5 20v-8M12 20V4M19 20V9',
    cards: 'M10 4h10v14H10zM6.5 7H4v14h10',
    puzzle: 'M5 8h4a2.5 2.5 0 115 0h4v4a2.5 2.5 0 110 5v3H5v-3.5a2.2 2.2 0 100-4.5z',
    book: 'M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13',
    medal: 'M8 3l4 6 4-6M12 9a6 6 0 100 12 6 6 0 000-12zM12 15v.01',
    calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
    tick: 'M4 13l5 5L20 6',
    sliders: 'M4 8h16M4 16h16M9 5v6M15 13v6',
    lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
    first: 'M6 5v14M18 5l-8 7 8 7',
    previous: 'M15 5l-8 7 8 7',
    next: 'M9 5l8 7-8 7',
    last: 'M18 5v14M6 5l8 7-8 7',
  };

  export type GlyphName = keyof typeof STROKES;
</script>

<script lang="ts">
  const { name }: { name: GlyphName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={STROKES[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
