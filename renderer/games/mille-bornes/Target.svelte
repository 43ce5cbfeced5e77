<!-- @component Lies over a rival's car while a hazard is being aimed. -->
<script lang="ts">
  const { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button aria-label={label} data-target {onclick}>
  <svg viewBox="-12 -12 24 24" aria-hidden="true">
    <circle r="11" />
    <path d="M0-9v5M0 9V4M-9 0h5M9 0H4M0-6.5a6.5 6.5 0 100 13 6.5 6.5 0 100-13" />
  </svg>
</button>

<style>
  button {
    position: absolute;
    inset: 0;
    z-index: 2;
    border-radius: inherit;

    box-shadow: 0 0 0 calc(var(--u) * 0.55) light-dark(#b97800, #f2bd42);
  }

  button:hover {
    box-shadow: 0 0 0 calc(var(--u) * 0.7) var(--poster-ink);
  }

  svg {
    position: absolute;
    top: calc(var(--u) * -3);
    left: 50%;
    width: calc(var(--u) * 7);
    fill: none;
    stroke: #16264a;
    stroke-width: 1.6;
    translate: -50%;
  }

  circle {
    fill: #f2bd42;
  }
</style>
