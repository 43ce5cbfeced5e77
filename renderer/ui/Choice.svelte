<!-- @component A row of radio buttons drawn as one bar. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    /** A `detail` is a few words under its label, which say what the option is. */
    options: readonly { value: Value; label: string; detail?: string }[];
    value: Value;
    /** A line under the bar about the value chosen. */
    note?: string;
    hideLabel?: boolean;
  }

  let { label, options, value = $bindable(), note, hideLabel = false }: Props = $props();
  const name = $props.id();
</script>

<fieldset class="radios" aria-describedby={note ? `${name}-note` : undefined}>
  <legend class={hideLabel ? 'for-readers' : 'eyebrow'}>{label}</legend>
  <div class="bar">
    {#each options as option, place (place)}
      <label>
        <input
          type="radio"
          {name}
          aria-label={option.label}
          aria-describedby={option.detail && `${name}-${place}`}
          checked={option.value === value}
          onchange={() => (value = option.value)}
        />
        {option.label}
        {#if option.detail}<small id="{name}-{place}">{option.detail}</small>{/if}
      </label>
    {/each}
  </div>
  {#if note}<p class="caption" id="{name}-note">{note}</p>{/if}
</fieldset>

<style>
  .bar {
    display: flex;
    gap: 0.2rem;
    padding: 0.2rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }

  label {
    flex: 1 1 auto;
    padding: 0.3em 0.7em;
    border-radius: calc(var(--radius) - 0.15rem);
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }

  small {
    display: block;
    font-size: 0.85em;
    font-weight: 400;
    line-height: 1.1;
    white-space: normal;
  }

  p {
    margin-top: 0.3rem;
  }
</style>
