import type {Bytes} from '../../shared/envelope';
import {type Carrier, type CarrierEvents, type End, mostPacketBytes} from './carrier';
import {localNetworkPermission} from './survey';

/** While the browser asks the player about the local network, it holds the call back. */
const patience = {usual: 8000, whileAsking: 30_000};
/** Less than the game ever lets wait, which is limits::least_queued_bytes. */
const bytesPerReport = 16 * 1024;
const drainMilliseconds = 10;
/** A browser cannot stop reading. The protocol's credits keep an honest peer far below these. */
const mostUntaken = {packets: 16_384, bytes: 24 * 1024 * 1024};

/** One carrier, with a deadline for opening and a bound on what waits in either direction. */
export class Wire {
  private carrier?: Carrier;
  private state: 'connecting' | 'open' | 'over' = 'connecting';
  private timer = 0;
  private unreportedBytes = 0;
  private readonly untaken: number[] = [];
  private untakenBytes = 0;

  /** `tell` reaches Wire::hear in client/web/links/wires.cpp. */
  constructor(private readonly tell: (news: object, packet?: Bytes) => void) {}

  dial(open: (events: CarrierEvents) => Carrier): void {
    this.start(open);
    void localNetworkPermission().then((permission) => {
      if (this.state !== 'connecting') return;
      this.timer = setTimeout(() => {
        this.lose('lost');
      }, permission === 'prompt' ? patience.whileAsking : patience.usual);
    });
  }

  answer(open: (events: CarrierEvents) => Carrier): void {
    this.state = 'open';
    this.start(open);
  }

  /** Each packet stands after its size, in four bytes. */
  send(packets: Bytes): void {
    const sizes = new DataView(packets.buffer, packets.byteOffset);
    try {
      for (let at = 0; at < packets.length && this.state === 'open'; at += 4 + sizes.getUint32(at)) {
        this.carrier?.send(packets.subarray(at + 4, at + 4 + sizes.getUint32(at)));
        this.unreportedBytes += sizes.getUint32(at);
      }
    } catch {
      this.end('lost');
    }
    this.reportSent();
  }

  noteTaken(packets: number): void {
    for (const size of this.untaken.splice(0, packets)) this.untakenBytes -= size;
  }

  hangUp(): void {
    if (this.state === 'over') return;
    this.state = 'over';
    clearTimeout(this.timer);
    this.carrier?.hangUp();
  }

  end(how: End): void {
    if (this.state !== 'over') this.tell({state: how});
    this.hangUp();
  }

  private start(open: (events: CarrierEvents) => Carrier): void {
    try {
      this.carrier = open({opened: this.opened, packet: this.receive, ended: this.lose});
    } catch {
      this.end('lost');
    }
  }

  private readonly opened = (): void => {
    if (this.state !== 'connecting') return;
    this.state = 'open';
    clearTimeout(this.timer);
    this.tell({state: 'open'});
  };

  private readonly receive = (packet: Bytes): void => {
    if (this.state === 'over') return;
    this.untaken.push(packet.length);
    this.untakenBytes += packet.length;
    const isFlood = this.untaken.length > mostUntaken.packets || this.untakenBytes > mostUntaken.bytes;
    if (isFlood || packet.length > mostPacketBytes) this.end('lost');
    else this.tell({}, packet);
  };

  /** A call that the player has forbidden fails like any other. */
  private readonly lose = (how: End): void => {
    if (this.state === 'connecting') {
      void localNetworkPermission().then((permission) => {
        if (permission === 'denied') this.end('forbidden');
        else this.end(this.carrier?.lacksAddress?.() ? 'no-address' : how);
      });
    } else {
      this.end(how);
    }
  };

  /** The game sends on only when it hears of this. A WebSocket has no event for it. */
  private readonly reportSent = (): void => {
    if (this.state !== 'open' || this.unreportedBytes < bytesPerReport) return;
    clearTimeout(this.timer);
    const sent = this.unreportedBytes - (this.carrier?.buffered() ?? 0);
    if (sent >= bytesPerReport) {
      this.unreportedBytes -= sent;
      this.tell({sent});
    }
    this.timer = setTimeout(this.reportSent, drainMilliseconds);
  };
}
