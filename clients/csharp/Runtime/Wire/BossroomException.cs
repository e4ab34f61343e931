using System;

namespace Bossroom
{
    /// <summary>The server declined something, or did not answer. The message is fit to show to a player.</summary>
    public class BossroomException : Exception
    {
        internal BossroomException(string message, Exception? cause = null) : base(message, cause) { }
    }
}
