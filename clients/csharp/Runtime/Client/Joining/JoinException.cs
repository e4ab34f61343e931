using System;

namespace Bossroom
{
    /// <summary>Why a join did not work. The message is fit to show to a player.</summary>
    public sealed class JoinException : BossroomException
    {
        // Colyseus's own codes.
        private const int NoSuchRoomName = 520;
        private const int NoRoomFits = 521;
        private const int NoSuchRoom = 522;
        private const int MatchmakingFailed = 523;
        private const int ReservationLapsed = 524;
        // A proxy's, for a process that is dead or does not answer.
        private const int BadGateway = 502;
        private const int GatewayTimeout = 504;

        private int code;

        internal JoinException(JoinFailure reason, string message, Exception? cause = null) : base(message, cause) =>
            Reason = reason;

        /// <summary>For code to branch on.</summary>
        public JoinFailure Reason { get; }

        /// <summary>Whether the try ran out of time.</summary>
        internal bool IsLate { get; private set; }

        /// <summary>Whether there is no such place. Any other failure to get one back is worth another try.</summary>
        internal bool IsGone => Reason == JoinFailure.WrongCode && code != ReservationLapsed;

        /// <summary>Whether the server says to come back shortly, as it does while it restores the room.</summary>
        internal bool IsRestoring => code == (int)JoinFailure.Unavailable;

        /// <summary>Whether the room's process is being replaced, though the server as a whole is there.</summary>
        internal bool IsBetweenProcesses =>
            IsRestoring || code is MatchmakingFailed or ReservationLapsed or BadGateway or GatewayTimeout;

        internal static JoinException Unreachable(bool isLate = false, Exception? cause = null) =>
            new JoinException(JoinFailure.Unreachable, "The server cannot be reached.", cause) { IsLate = isLate };

        /// <summary>Some proxies answer 503 for a process that is down. Only the server's own is JSON.</summary>
        internal static JoinException Of(HttpAnswer answer)
        {
            if (answer.Status == 0) return Unreachable(answer.IsLate);
            var body = answer.Json;
            var isProxys = answer.Status == (int)JoinFailure.Unavailable && body.IsNull;
            return Of(isProxys ? BadGateway : answer.Status, body["message"].AsString(body["error"].AsString()));
        }

        internal static JoinException Of(int code, string text)
        {
            var (reason, message) = code switch
            {
                NoRoomFits or NoSuchRoom or ReservationLapsed => (JoinFailure.WrongCode, "That room has closed."),
                MatchmakingFailed when text.Contains("already full") => (JoinFailure.RoomFull, "This room is full."),
                MatchmakingFailed => (JoinFailure.Unavailable, "The server could not find a room. Try again."),
                NoSuchRoomName => (JoinFailure.Unavailable, $"The server could not find a room: {text}"),
                _ when Refusals.Has(code) => ((JoinFailure)code, text == "" ? "The server refused the join." : text),
                _ => (JoinFailure.Unreachable, "The server cannot be reached."),
            };
            return new JoinException(reason, message) { code = code };
        }
    }
}
