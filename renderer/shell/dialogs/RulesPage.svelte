<!-- @component Shows a game's page from docs/rules, so that the app and the manual cannot differ. -->
<script lang="ts">
  import { Lexer, type MarkedToken, type Token } from 'marked';
  import type { GameScreen } from '../../games/contract.ts';

  /** A comment line that names cards to draw; on a web page it is invisible. */
  const PICTURE = /^<!-- cards: (\S+) \| (.*) -->/;

  const { gameScreen, markdown }: { gameScreen: GameScreen; markdown: string } = $props();
</script>

{#snippet render(tokens: Token[] = [])}
  {#each tokens as MarkedToken[] as token, index (index)}
    {#if token.type === 'heading'}
      {#if token.depth === 2}<h3>{token.text}</h3>{:else if token.depth > 2}<h4>
          {token.text}
        </h4>{/if}
    {:else if token.type === 'html'}
      {const [, cards, caption] = $derived(PICTURE.exec(token.text) ?? [])}
      {#if cards}
        <figure>
          <div class="cards">
            {#each cards.split(',') as card, place (place)}{#if gameScreen.Illustration}<gameScreen.Illustration
                  {card}
                />{/if}{/each}
          </div>
          <figcaption class="caption">{caption}</figcaption>
        </figure>
      {/if}
    {:else if token.type === 'paragraph'}
      <p>{@render render(token.tokens)}</p>
    {:else if token.type === 'list'}
      <svelte:element this={token.ordered ? 'ol' : 'ul'}>
        {#each token.items as item, place (place)}<li>{@render render(item.tokens)}</li>{/each}
      </svelte:element>
    {:else if token.type === 'table'}
      <table>
        <thead>
          <tr>
            {#each token.header as cell, column (column)}
              <th>{@render render(cell.tokens)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each token.rows as row, place (place)}
            <tr>
              {#each row as cell, column (column)}<td>{@render render(cell.tokens)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if token.type === 'strong'}
      <strong>{@render render(token.tokens)}</strong>
    {:else if token.type === 'codespan'}
      <kbd>{token.text}</kbd>
    {:else if 'tokens' in token && token.tokens}
      {@render render(token.tokens)}
    {:else if 'text' in token}
      {token.text}
    {/if}
  {/each}
{/snippet}

<article>{@render render(Lexer.lex(markdown))}</article>

<style>
  article {
    display: grid;
    gap: 0.7rem;
    line-height: 1.5;
    user-select: text;
  }

  h3 {
    margin-top: 0.8rem;
    color: var(--accent);
    font-size: 1.3rem;
  }

  h4 {
    margin: 0.3rem 0 0;
  }

  ul,
  ol {
    padding-left: 1.4rem;
    list-style: revert;
  }

  figure {
    padding: 0.8rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    text-align: center;
  }

  .cards {
    --card-width: 5.2rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    justify-content: center;
    margin-bottom: 0.4rem;
  }

  table {
    border-collapse: collapse;
    font-size: 0.95rem;
  }

  th,
  td {
    padding: 0.25rem 0.8rem 0.25rem 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    vertical-align: top;
  }
</style>
