<!-- @component A box for a name, and what is wrong with it. -->
<script lang="ts">
  import { LONGEST_NAME, type NameProblem } from '../../../../shared/people.ts';
  import { t } from '../../../../shared/words/index.ts';

  interface Props {
    label: string;
    placeholder?: string;
    name: string;
    problem: NameProblem | null;
  }

  let { label, placeholder, name = $bindable(), problem }: Props = $props();
  const id = $props.id();
</script>

<input
  class="field"
  type="text"
  dir="auto"
  aria-label={label}
  aria-invalid={problem !== null}
  aria-describedby={problem && id}
  {placeholder}
  autocomplete="off"
  spellcheck="false"
  bind:value={name}
/>
{#if problem}
  <p {id} role="alert">{t(`name-problem.${problem}`, { limit: LONGEST_NAME })}</p>
{/if}

<style>
  input {
    width: 100%;
    min-width: 0;
  }

  input[aria-invalid='true'] {
    border-color: var(--bad);
  }

  p {
    grid-column: 2 / -1;
    color: var(--bad);
    font-size: 0.88rem;
    font-weight: 650;
  }
</style>
