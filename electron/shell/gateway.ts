import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import * as v from 'valibot';
import { REQUEST_CHANNEL } from '../../shared/channels.ts';
import { requestSchemas } from '../../shared/ipc.ts';
import type { Envelope, Payload, Reply, RequestType } from '../../shared/ipc.ts';
import { PAGES } from './protocol.ts';

/** In characters of JSON. The largest honest request is a tenth of this. */
const LARGEST_REQUEST = 16_384;

export type Handlers = {
  [Type in RequestType]: (
    payload: Payload<Type>,
    sender: WebContents,
  ) => Reply<Type> | Promise<Reply<Type>>;
};

interface Gateway {
  handlers: Handlers;
  mayAsk(sender: WebContents, type: RequestType): boolean;
  report(error: unknown): void;
}

function isRequestType(type: unknown): type is RequestType {
  return typeof type === 'string' && Object.hasOwn(requestSchemas, type);
}

function comesFromOurPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.url.startsWith(PAGES);
}

/** Null for what JSON cannot hold, such as a cycle. */
function asJson(payload: unknown): string | null {
  try {
    return JSON.stringify(payload) ?? null;
  } catch {
    return null;
  }
}

/** Receives every request from the windows, and checks its sender, size and shape. */
export function openGateway({ handlers, mayAsk, report }: Gateway): void {
  function handle<Type extends RequestType>(type: Type, payload: Payload<Type>, from: WebContents) {
    return handlers[type](payload, from);
  }

  ipcMain.handle(
    REQUEST_CHANNEL,
    async (event, type: unknown, payload: unknown): Promise<Envelope<unknown>> => {
      if (!comesFromOurPage(event)) return { ok: false, error: 'sender' };
      if (!isRequestType(type)) return { ok: false, error: 'shape' };
      if (!mayAsk(event.sender, type)) return { ok: false, error: 'sender' };

      const json = asJson(payload);
      if (json === null) return { ok: false, error: 'shape' };
      if (json.length > LARGEST_REQUEST) return { ok: false, error: 'size' };

      // Checking the copy means that nothing but plain JSON gets further in.
      const parsed = v.safeParse(requestSchemas[type], JSON.parse(json));
      if (!parsed.success) return { ok: false, error: 'shape' };

      try {
        return { ok: true, value: await handle(type, parsed.output, event.sender) };
      } catch (error) {
        report(error);
        return { ok: false, error: 'failed' };
      }
    },
  );
}
