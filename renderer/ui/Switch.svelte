<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    /** A line under the switch about its present state. */
    note?: string;
  }

  let { label, checked = $bindable(), note }: Props = $props();
  const id = $props.id();
</script>

<label>
  <input type="checkbox" role="switch" aria-describedby={note && id} bind:checked />
  {label}
</label>
{#if note}<p class="caption" {id}>{note}</p>{/if}

<style>
  label {
    display: inline-flex;
    gap: 0.55em;
    align-items: center;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 2.3em;
    height: 1.3em;
    margin: 0;
    padding: 0.15em;
    border: 1px solid var(--edge);
    border-radius: 1em;
    background: var(--paper-sunk);
    appearance: none;
    cursor: pointer;
  }

  input::before {
    display: block;
    height: 100%;
    border-radius: 50%;
    background: var(--ink-soft);
    content: '';
    aspect-ratio: 1;
    transition: translate var(--quick) var(--ease);
  }

  input:checked {
    background: var(--brass);
  }

  input:checked::before {
    background: var(--brass-ink);
    translate: 1em 0;
  }
</style>
