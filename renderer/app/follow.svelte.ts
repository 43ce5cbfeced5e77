import type { Payload, Reply, RequestType } from '../../shared/ipc.ts';
import { app, request } from './connection.svelte.ts';

/** Main's latest reply, asked for again whenever the record or the day changes. Undefined at first. */
export function follow<Type extends RequestType>(type: Type, payload: () => Payload<Type>) {
  let reply = $state.raw<Reply<Type> | null>();
  $effect(() => {
    void app.recordRevision;
    let isWanted = true;
    void request(type, payload()).then((answer) => {
      if (isWanted) reply = answer;
    });
    return () => (isWanted = false);
  });
  return () => reply;
}
