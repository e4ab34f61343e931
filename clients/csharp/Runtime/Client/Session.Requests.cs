using System;
using System.Globalization;
using System.Text;
using System.Threading.Tasks;

namespace Bossroom
{
    // A request gives null if the server accepts it, and otherwise the reason. None throws.
    public sealed partial class Session
    {
        /// <summary>With what surrounds it, a frame of 4 KB.</summary>
        private const int MaxMessageBytes = 4000;

        /// <summary>A run starts once all are ready, or after a countdown. In one, this enters it.</summary>
        public Task<string?> Ready(bool isReady = true) => Ask("ready", isReady);

        /// <summary>Chooses the ship to fly, by the id of one of <c>Kinds.Ships</c>.</summary>
        public Task<string?> ChooseShip(string id) => Ask("ship", id);

        /// <summary>Puts a bot in a free seat.</summary>
        public Task<string?> AddBot(BotSkill? skill = null, string? ship = null) =>
            Ask("addBot", Json.Map(("skill", skill is { } known ? Names.BotSkill[(int)known] : null), ("ship", ship)));

        /// <summary>Frees a bot's seat.</summary>
        public Task<string?> RemoveBot(int seat) => Ask("removeBot", IdOf(seat));

        /// <summary>Restarts the run with these settings, on a server started with <c>--dev</c>.</summary>
        public Task<string?> Dev(DevSettings settings) => Ask("dev", settings.ToJson());

        /// <summary>Holds the run still or lets it go on, on a server started with <c>--dev</c>.</summary>
        public Task<string?> Pause(bool isPaused = true) => Ask("pause", isPaused);

        /// <summary>Pauses the run after this many more ticks, on a server started with <c>--dev</c>.</summary>
        public Task<string?> Step(int ticks = 1) => Ask("step", ticks);

        /// <summary>After a join with an intro, starts the count while the lobby's hold is <c>waiting</c>.</summary>
        public Task<string?> Begin() => Ask("begin", Json.Null);

        /// <summary>For a spectator. From the next patch on, <see cref="Seat"/> is set.</summary>
        public Task<string?> TakeSeat(string? ship = null) => Ask("takeSeat", Json.Map(("ship", ship)));

        /// <summary>Keeps the room open when the lobby warns that it is idle. Any other request does too.</summary>
        public Task<string?> Stay() => Ask("stay", Json.Null);

        /// <summary>For the leader, between runs. Without a mode it stays, and without a boss it is random.</summary>
        public Task<string?> ChooseFight(string? mode = null, string? boss = null) =>
            Ask("chooseFight", Json.Map(("mode", mode), ("boss", boss)));

        /// <summary>For the leader: starts the run now. Those who are not ready sit it out.</summary>
        public Task<string?> Start() => Ask("start", Json.Null);

        /// <summary>For the leader: removes the player in this seat.</summary>
        public Task<string?> Kick(int seat) => Ask("kick", IdOf(seat));

        /// <summary>For the leader: hands the lead to the player in this seat.</summary>
        public Task<string?> Promote(int seat) => Ask("promote", IdOf(seat));

        /// <summary>Takes one of the upgrades in the own ship's offer, by its id.</summary>
        public Task<string?> ChooseUpgrade(string id) => Ask("chooseUpgrade", id);

        /// <summary>
        /// Marks for the party the body <paramref name="on"/>, the point <paramref name="at"/>, or else where you are.
        /// The kind is <c>look</c> (the default), <c>attack</c>, <c>danger</c> or <c>help</c>.
        /// </summary>
        public Task<string?> Ping(string? kind = null, Point? at = null, int? on = null) => Ask("ping", Json.Map(
            ("kind", kind),
            ("at", at is { } point ? Json.Map(("x", point.X), ("y", point.Y)) : null),
            ("on", on is { } id ? id : Json.Null)));

        /// <summary>
        /// Sends a message that the pack declares. A point is a map of x and y, and a body is its id.
        /// </summary>
        public Task<string?> Send(string name, Json? fields = null)
        {
            var message = Json.Map(("name", name), ("fields", fields ?? Json.Map()));
            return Encoding.UTF8.GetByteCount(message.ToString()) > MaxMessageBytes
                ? Task.FromResult<string?>($"This message is too large: the limit is {MaxMessageBytes} bytes of JSON.")
                : Ask("message", message);
        }

        /// <summary>The file of the last run's replay, if its result has one. Progress goes from 0 to 1.</summary>
        /// <exception cref="BossroomException">There is none, or it could not be fetched.</exception>
        public async Task<byte[]> Replay(Action<double>? onProgress = null)
        {
            var id = Result?.Result.Id ?? throw new BossroomException("There is no run to replay yet.");
            Task<Json> PieceAt(long offset) => room.Request("replay", Json.Map(("id", id), ("offset", offset)));
            return await loop.When(Pieces.Fetch(loop, PieceAt, onProgress));
        }

        private static string IdOf(int seat) => seat.ToString(CultureInfo.InvariantCulture);

        private async Task<string?> Ask(string type, Json payload)
        {
            try
            {
                await loop.When(room.Request(type, payload));
                return null;
            }
            catch (BossroomException declined)
            {
                return declined.Message;
            }
        }
    }
}
