import { PassThrough } from 'node:stream';
import { expect, test } from '@playwright/test';
import { debuggingPipe } from './support/remote-app.ts';

test('the pipe to a packaged app lets each message be acted on before the next', async () => {
  const fromApp = new PassThrough();
  const transport = debuggingPipe({ stdio: [null, null, null, new PassThrough(), fromApp] });
  const steps = [];
  transport.onmessage = ({ id }) => {
    steps.push(`got ${id}`);
    queueMicrotask(() => steps.push(`acted on ${id}`));
  };

  await new Promise((resolve) => {
    transport.onclose = resolve;
    fromApp.end('{"id":1}\0{"id":2}\0');
  });

  expect(steps).toEqual(['got 1', 'acted on 1', 'got 2', 'acted on 2']);
});
