using System;
using System.Linq;
using System.Threading.Tasks;

namespace Bossroom
{
    // How a session goes from one socket to the next, until it closes.
    public sealed partial class Session
    {
        /// <summary>With no good patch between them, whether for a damaged frame or for a missing catalogue.</summary>
        private const int MaxFailedSockets = 3;
        private const string NoCatalogue = "The game's definitions could not be fetched from the server. Try again.";
        private const string Unreadable = "The server sent something that this game cannot read.";

        private readonly Loop loop;
        private readonly Reconnection reconnection;
        private readonly CatalogueSource source;
        private readonly EventWatcher watcher;
        private readonly LatestResult latest;
        private readonly LinkMeter meter;
        private readonly SceneBuilder frames = new SceneBuilder();
        private readonly string firstSessionId;
        private readonly bool joinedAsPlayer;
        private Room room;
        private CatalogueLoader loader;
        private Viewpoint viewpoint;
        private Place? place;
        private Closure? closure;
        private int failedSockets;
        /// <summary>False after a damaged patch, or one that came after the close: it may point anywhere.</summary>
        private bool isStateSound;
        /// <summary>The update that brought the first patch.</summary>
        private long? openedIn;

        /// <summary>
        /// The socket either has a place back, or has just joined and is about to be sent its secret.
        /// </summary>
        internal Session(
            Room room, Loop loop, Reconnection reconnection, CatalogueSource source, bool isPlayer, Place? place)
        {
            this.room = room;
            this.loop = loop;
            this.reconnection = reconnection;
            this.source = source;
            this.place = place;
            joinedAsPlayer = isPlayer;
            firstSessionId = room.SessionId;
            watcher = new EventWatcher(this);
            latest = new LatestResult(notice => Raise(ResultReceived, notice));
            meter = new LinkMeter(loop);
            viewpoint = new Viewpoint(new InputPump(room.Input), frames);
            loader = ListenTo(room);
        }

        /// <summary>Ends with the first patch, since a socket's first state may be from before it was seated.</summary>
        internal async Task<Session> Opened()
        {
            await loop.Until(() => openedIn != null || Status == SessionStatus.Closed);
            if (openedIn != null) return this;
            throw closure == null ? JoinException.Unreachable() : new(JoinFailure.Unavailable, closure.Message);
        }

        private CatalogueLoader ListenTo(Room socket)
        {
            var itsLoader = new CatalogueLoader(socket, source, loop);
            if (place != null) Keep(place.HeldBy(socket.SessionId));
            meter.Watch(socket);
            socket.Message += (type, payload) => OnMessage(socket, itsLoader, type, payload);
            socket.Patched += () => OnPatch(socket, itsLoader);
            socket.Failed += failure => OnFailure(socket, failure);
            socket.Closed += code => OnSocketClosed(socket, code);
            socket.Listen();
            return itsLoader;
        }

        /// <summary>A later server may send other types, which are skipped.</summary>
        private void OnMessage(Room socket, CatalogueLoader itsLoader, string type, Json payload)
        {
            if (Status == SessionStatus.Closed) return;
            switch (type)
            {
                case "catalogue":
                    itsLoader.OnNotice(payload);
                    break;
                case "secret" when place == null:
                    Keep(new Place(joinedAsPlayer, RoomId, payload.AsString(), socket.SessionId, State.Lobby.Code));
                    break;
                case "result":
                    // It may name what is still being loaded.
                    socket.Hold.InTurn(() => OnResult(socket, new ResultNotice(payload)), isVital: true);
                    break;
                case "trace":
                    Raise(Trace, payload.Items.Select(line => line.AsString()).ToArray());
                    break;
                case "farewell":
                    closure ??= new Closure(payload["reason"].AsString("closed"), payload["message"].AsString());
                    break;
            }
        }

        private void OnResult(Room socket, ResultNotice notice)
        {
            if (Status != SessionStatus.Closed) latest.OnNotice(socket, notice, isEarly: socket != room);
        }

        private void OnPatch(Room socket, CatalogueLoader itsLoader)
        {
            if (Status == SessionStatus.Closed)
            {
                if (socket != room) _ = socket.Leave();
                else isStateSound = false;
                return;
            }
            itsLoader.OnPatch();
            itsLoader.Kinds.Check(socket.State);
            // Only now, and not when the socket opened: until the state has come again, there is nothing to predict.
            if (socket != room) SwitchTo(socket, itsLoader);
            isStateSound = true;
            FindSeat();
            latest.OnPatch(socket);
            failedSockets = 0;
            viewpoint.OnPatch(State, Kinds, Seat);
            SetStatus(SessionStatus.Connected);
            // Events wait until the caller has had its turn, so that it hears of the arena that is already up.
            if (loop.Updates > (openedIn ??= loop.Updates)) watcher.Look(State, Kinds);
            Raise(static change => change?.Invoke(), Change);
        }

        private void SwitchTo(Room socket, CatalogueLoader itsLoader)
        {
            room = socket;
            loader = itsLoader;
            viewpoint = new Viewpoint(new InputPump(socket.Input), frames);
            latest.TakeEarly(socket);
        }

        private void FindSeat()
        {
            Seat = 0;
            foreach (var (id, seat) in State.Seats)
                if (seat.SessionId == room.SessionId) Seat = id;
            if (Seat != 0 && place?.IsPlayer == false) Keep(place.AsSeat());
        }

        /// <summary>
        /// The socket is then dropped. A new one has a new decoder, and is told afresh what it needs.
        /// </summary>
        private void OnFailure(Room socket, Exception failure)
        {
            if (socket == room) isStateSound = false;
            if (Status == SessionStatus.Closed) return;
            var isLoad = failure is BossroomException;
            if (!isLoad) Raise(Error, $"A frame from the server could not be decoded: {failure.Message}");
            if (++failedSockets < MaxFailedSockets && place != null) return;
            socket.Send(Opcode.Leave);
            Close(new Closure("lost", isLoad ? NoCatalogue : Unreadable));
        }

        private void OnSocketClosed(Room socket, int code)
        {
            if (Status == SessionStatus.Closed) return;
            latest.TakeEarly(socket);
            if (closure == null && place != null && CloseCodes.IsDrop(code)) _ = Reconnect(place);
            else Close(Lost());
        }

        private async Task Reconnect(Place lost)
        {
            bool IsWanted() => Status != SessionStatus.Closed;
            if (!loop.IsStopped) SetStatus(SessionStatus.Reconnecting);
            try
            {
                var back = await loop.When(reconnection.Reconnect(lost, firstSessionId, IsWanted));
                if (IsWanted()) ListenTo(back);
                else _ = back.Leave();
            }
            catch (JoinException failure) when (failure.Reason != JoinFailure.Unreachable)
            {
                Close(failure.IsGone ? Lost() : new Closure("replaced", "You joined from somewhere else."));
            }
            catch (Exception failure)
            {
                // Any other is from a game's own transport.
                if (failure is not JoinException) Report(failure);
                Close(Lost(), isPlaceGone: false);
            }
        }

        private static Closure Lost() => new Closure("lost", "The connection to the server was lost.");

        private void Keep(Place kept)
        {
            place = kept;
            reconnection.Places.Keep(kept);
        }

        private void SetStatus(SessionStatus status)
        {
            if (Status == status || Status == SessionStatus.Closed) return;
            Status = status;
            Raise(StatusChanged, status);
        }

        /// <summary>A farewell outranks the given reason. A place that could only not be reached is kept.</summary>
        private void Close(Closure why, bool isPlaceGone = true)
        {
            if (Status == SessionStatus.Closed) return;
            var told = closure ??= why;
            if (isPlaceGone && place != null) reconnection.Places.Forget(place);
            Status = SessionStatus.Closed;
            loop.Soon(() =>
            {
                Raise(StatusChanged, SessionStatus.Closed);
                Raise(Closed, told);
            });
        }
    }
}
