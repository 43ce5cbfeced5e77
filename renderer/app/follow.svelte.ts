import type { Payload, Reply, RequestType } from '../../shared/ipc.ts';
import { app, request } from './connection.svelte.ts';

interface Answer<Type extends RequestType> {
  question: Payload<Type>;
  /** Null if it could not be read. */
  reply: Reply<Type> | null;
}

/** Asks main afresh whenever the question or the record changes. The last answer stays meanwhile. */
export function keepAsking<Type extends RequestType>(type: Type, ask: () => Payload<Type>) {
  let answer = $state.raw<Answer<Type> | null>(null);

  $effect(() => {
    void app.recordRevision;
    const question = ask();
    let isWanted = true;
    void request(type, question).then((reply) => {
      if (isWanted) answer = { question, reply };
    });
    return () => (isWanted = false);
  });

  return () => answer;
}

/** The reply alone, which is undefined at first. */
export function follow<Type extends RequestType>(type: Type, ask: () => Payload<Type>) {
  const answer = keepAsking(type, ask);
  return () => answer()?.reply;
}
