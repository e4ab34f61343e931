namespace Bossroom
{
    /// <summary><c>Reconnecting</c> lasts until the state has come again, or the session closes.</summary>
    public enum SessionStatus { Connected, Reconnecting, Closed }

    /// <summary>Why a session ended.</summary>
    public sealed class Closure
    {
        internal Closure(string reason, string message)
        {
            Reason = reason;
            Message = message;
        }

        /// <summary>
        /// <c>left</c>, <c>lost</c> when reconnecting failed, or what the server said, as <c>kicked</c>.
        /// </summary>
        public string Reason { get; }

        /// <summary>Fit to show to a player.</summary>
        public string Message { get; }
    }
}
