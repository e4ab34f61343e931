using System;

namespace Bossroom
{
    /// <summary>Measures the link: its round trip, and what the server sends over it.</summary>
    internal sealed class LinkMeter
    {
        private const double PingEveryMs = 1000;
        /// <summary>Counted in pings and not in time, so a game that was frozen does not blame the link.</summary>
        private const int MaxSilentPings = 3;
        /// <summary>The first state is one large frame, which a slow link takes a while over.</summary>
        private const int FirstFrameGracePings = 7;

        private readonly Loop loop;
        private (double StartMs, long Bytes) window;
        private int silentPings;
        private double? pingSentMs;

        public LinkMeter(Loop loop) => this.loop = loop;

        public double PingMs { get; private set; }

        public double BytesPerSecond { get; private set; }

        public long BytesReceived { get; private set; }

        /// <summary>
        /// Pings until the socket closes, and drops a silent one: a network that has gone says nothing.
        /// </summary>
        public void Watch(Room room)
        {
            window = (loop.NowMs, BytesReceived);
            silentPings = -FirstFrameGracePings;
            pingSentMs = null;
            room.Received += OnReceived;
            room.Pong += OnPong;
            room.Closed += _ => BytesPerSecond = 0;
            loop.Repeat(() =>
            {
                if (room.IsOpen && loop.NowMs - window.StartMs >= PingEveryMs) Measure(room, loop.NowMs);
                return room.IsOpen;
            });
        }

        private void OnReceived(int bytes)
        {
            BytesReceived += bytes;
            silentPings = 0;
        }

        private void OnPong()
        {
            if (pingSentMs is { } sentMs) PingMs = Math.Round(loop.NowMs - sentMs);
            pingSentMs = null;
        }

        private void Measure(Room room, double nowMs)
        {
            BytesPerSecond = (BytesReceived - window.Bytes) * 1000 / (nowMs - window.StartMs);
            window = (nowMs, BytesReceived);
            if (silentPings++ >= MaxSilentPings) room.Drop();
            if (pingSentMs != null) return;
            pingSentMs = nowMs;
            room.Send(Opcode.Ping);
        }
    }
}
