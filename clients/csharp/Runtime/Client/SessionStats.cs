namespace Bossroom
{
    /// <summary>How the link is doing, for a network overlay.</summary>
    public struct SessionStats
    {
        /// <summary>The last round trip, up to the update that heard of it. It is measured once a second.</summary>
        public double PingMs { get; internal set; }

        /// <summary>What the server sent over the last second.</summary>
        public double BytesPerSecond { get; internal set; }

        /// <summary>Since the join, over all of the session's sockets.</summary>
        public long BytesReceived { get; internal set; }

        /// <summary>How far the last patch moved the own ship from where it had been predicted, in units.</summary>
        public double PredictionError { get; internal set; }

        /// <summary>
        /// Inputs that the server has not taken yet. The scene is this many ticks ahead of the state.
        /// </summary>
        public int InputsInFlight { get; internal set; }
    }
}
