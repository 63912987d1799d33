import type {Carrier, CarrierEvents, End} from './carrier';

const lastWords: readonly End[] = ['bye', 'full', 'turned-away'];
const goodbyeMilliseconds = 2000;
const gatheringMilliseconds = 3000;

/** It asks no STUN or TURN server. Both sides know of `channel` beforehand. */
export function newConnection(): {connection: RTCPeerConnection; channel: RTCDataChannel} {
  const connection = new RTCPeerConnection({iceServers: []});
  return {connection, channel: connection.createDataChannel('', {negotiated: true, id: 0})};
}

/** The offer of a new connection, with the addresses that the browser has found. With none, it may never finish. */
export async function gatheredOffer(connection: RTCPeerConnection): Promise<string> {
  const gathered = new Promise<void>((resolve) => {
    setTimeout(resolve, gatheringMilliseconds);
    connection.onicegatheringstatechange = (): void => {
      if (connection.iceGatheringState === 'complete') resolve();
    };
  });
  await connection.setLocalDescription();
  await gathered;
  return isClosed(connection) ? '' : (connection.localDescription?.sdp ?? '');
}

/** Firefox throws when a closed connection is asked for its description. */
function isClosed(connection: RTCPeerConnection): boolean {
  return connection.signalingState === 'closed';
}

export function hasAddress(offer: string): boolean {
  return offer.includes('a=candidate:');
}

/** `close` follows the goodbye, once the other side has hung up too or has had the time to. */
export function carrierOn(channel: RTCDataChannel, events: CarrierEvents, close = channel.close.bind(channel)): Carrier {
  let isOver = false;
  let isLeaving = false;
  const end = (how: End): void => {
    isOver = true;
    if (isLeaving) close();
    else events.ended(how);
  };
  channel.binaryType = 'arraybuffer';
  channel.onopen = events.opened;
  channel.onclose = (): void => {
    end('lost');
  };
  channel.onmessage = ({data}: MessageEvent<unknown>): void => {
    if (data instanceof ArrayBuffer) events.packet(new Uint8Array(data));
    else end(lastWords.find((word) => word === data) ?? 'lost');
  };
  return {
    send: (packet): void => {
      if (channel.readyState === 'open') channel.send(packet);
    },
    buffered: (): number => channel.bufferedAmount,
    hangUp: (): void => {
      isLeaving = true;
      if (isOver || channel.readyState !== 'open') {
        close();
      } else {
        setTimeout(close, goodbyeMilliseconds);
        channel.send('bye');
      }
    },
  };
}

/** Dials a desktop or a relay, whose `answer` the game has made up from its address. */
export function dialListener(answer: string, events: CarrierEvents): Carrier {
  const {connection, channel} = newConnection();
  const lose = (): void => {
    events.ended('lost');
  };
  // The channel of a dead link stays open. Dialling again is quicker than waiting for "failed".
  connection.onconnectionstatechange = (): void => {
    if (['disconnected', 'failed'].includes(connection.connectionState)) lose();
  };
  connection.setLocalDescription().catch(lose);
  connection.setRemoteDescription({type: 'answer', sdp: answer}).catch(lose);
  return {
    ...carrierOn(channel, events, connection.close.bind(connection)),
    lacksAddress: (): boolean => !isClosed(connection) && !hasAddress(connection.localDescription?.sdp ?? ''),
  };
}
