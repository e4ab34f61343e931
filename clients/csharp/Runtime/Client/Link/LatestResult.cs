using System;

namespace Bossroom
{
    /// <summary>Keeps a session's result true across its sockets, each of which is sent the room's latest.</summary>
    internal sealed class LatestResult
    {
        private readonly Action<ResultNotice> onNews;
        private long? run;
        /// <summary>The socket that it last came by.</summary>
        private Room? source;
        /// <summary>
        /// From a new socket. It waits until the kinds are that socket's too, or the socket has closed.
        /// </summary>
        private ResultNotice? early;

        public LatestResult(Action<ResultNotice> onNews) => this.onNews = onNews;

        public ResultNotice? Notice { get; private set; }

        public void OnNotice(Room room, ResultNotice notice, bool isEarly)
        {
            if (isEarly) early = notice;
            else Take(room, notice);
        }

        /// <summary>This socket has become the session's, or never will.</summary>
        public void TakeEarly(Room room)
        {
            var notice = early;
            early = null;
            if (notice != null) Take(room, notice);
        }

        public void OnPatch(Room room)
        {
            // A crash can undo the end of a run, and then the new socket is sent no result.
            var isPast = (run != null && run != room.State.Run) || source != room;
            if (isPast && room.State.Phase == "playing") Notice = null;
            run = room.State.Run;
        }

        /// <summary>One that was not saved may be so by now, or its run have ended otherwise.</summary>
        private void Take(Room room, ResultNotice notice)
        {
            var before = Notice?.Result.Id == notice.Result.Id ? Notice : null;
            var isSame = before?.Saved == notice.Saved
                && before.Result.Json.ToString() == notice.Result.Json.ToString();
            var isNews = before?.Saved != true && !isSame;
            source = room;
            if (isNews || before?.HasReplay != notice.HasReplay) Notice = notice;
            if (isNews) onNews(notice);
        }
    }
}
