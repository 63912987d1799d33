// What the page tells the game of the bytes that have left, by which the game keeps the browser's queue short.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {importPart} from './support/parts.js';

const {Wire} = await importPart('page/links/wire.ts');
const packetBytes = 16 * 1024;

test('only bytes that the browser has got rid of are reported, as they go', (t) => {
  t.mock.timers.enable({apis: ['setTimeout']});
  const reports = [];
  let buffered = 0;
  const wire = new Wire(({sent}) => reports.push(sent));
  wire.answer(() => ({send: (packet) => (buffered += packet.length), buffered: () => buffered}));
  const packet = new Uint8Array(4 + packetBytes);
  new DataView(packet.buffer).setUint32(0, packetBytes);
  const drain = (bytes) => {
    buffered -= bytes;
    t.mock.timers.tick(10);
  };

  for (let count = 0; count < 4; ++count) wire.send(packet);
  drain(1000);
  assert.deepEqual(reports, []);
  drain(packetBytes);
  assert.deepEqual(reports, [packetBytes + 1000]);
  drain(buffered);
  drain(0);
  assert.deepEqual(reports, [packetBytes + 1000, 3 * packetBytes - 1000]);
});
