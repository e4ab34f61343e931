using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>
    /// Turns frames at any rate into 30 inputs a second, and keeps those that the server has not taken.
    /// </summary>
    internal sealed class InputPump
    {
        private const double TickMs = 1000.0 / Constants.TicksPerSecond;
        /// <summary>After a longer pause the missed ticks are dropped: sending them all would only queue up.</summary>
        private const int MaxCatchUpTicks = 5;
        /// <summary>
        /// A second's worth. Beyond it the link has stalled, and more would be stale when they arrived.
        /// </summary>
        private const int MaxInFlight = 30;
        // The server holds a ship until its slowest input is just in time, and so one a little slower would hold it
        // again. Once that has settled, these inputs come a little faster, which leaves all later ones time in hand.
        private const int FirstGainingInput = 45;
        private const int GainingInputs = 15;
        // A longer link jitters more, so the time in hand goes by how many inputs are in flight.
        private const double InHandMsPerInput = 2;
        private const double MaxInHandMs = 16;

        private readonly InputHandle handle;
        private readonly List<Controls> sent = new List<Controls>(MaxInFlight);
        /// <summary>A tap that falls between two ticks still counts.</summary>
        private readonly ButtonQueue buttons = new ButtonQueue();
        private double nextTickMs = double.NegativeInfinity;
        /// <summary>Since the start, or the last pause.</summary>
        private long ticks;

        public InputPump(InputHandle handle) => this.handle = handle;

        public int InFlight => handle.PendingCount;

        /// <summary>Oldest first.</summary>
        public List<Controls> Pending()
        {
            sent.RemoveRange(0, sent.Count - InFlight);
            return sent;
        }

        /// <summary>
        /// Sends what is due. Gives how far the present has got, from 0 to 1, towards the last input's tick.
        /// </summary>
        public double Pump(double nowMs, in Controls wanted)
        {
            var controls = wanted.AsSent();
            buttons.Add(controls);
            if (Math.Abs(nowMs - nextTickMs) > MaxCatchUpTicks * TickMs) (nextTickMs, ticks) = (nowMs, 0);
            for (; nextTickMs <= nowMs; nextTickMs += TickMs - GainMs(ticks++))
            {
                if (InFlight >= MaxInFlight) continue;
                var (pending, input) = (Pending(), buttons.Take(controls));
                if (handle.Send(input)) pending.Add(input);
            }
            return InFlight >= MaxInFlight ? 1 : 1 - (nextTickMs - nowMs) / TickMs;
        }

        private double GainMs(long tick) => tick is >= FirstGainingInput and < FirstGainingInput + GainingInputs
            ? Math.Min(MaxInHandMs, InFlight * InHandMsPerInput) / GainingInputs
            : 0;
    }
}
