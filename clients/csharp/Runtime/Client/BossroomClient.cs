using System;
using System.Diagnostics;
using System.Linq;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>
    /// The way in to one server. Use it from one thread, and call <see cref="Update"/> once a frame. Every join fails
    /// with a <see cref="JoinException"/>.
    /// </summary>
    public sealed class BossroomClient : IDisposable
    {
        private readonly string roomName;
        private readonly Loop loop;
        private readonly TicketFetch ticketed;
        private readonly Matchmaker matchmaker;
        private readonly Reconnection reconnection;
        private readonly PartStore store;

        /// <summary>The URL is such as <c>https://game.example.com</c> or <c>ws://127.0.0.1:2567</c>.</summary>
        /// <exception cref="ArgumentException">It is no such URL.</exception>
        public BossroomClient(string url, ClientOptions? options = null)
        {
            options ??= new ClientOptions();
            var transport = options.Transport ?? new DefaultTransport();
            roomName = options.RoomName;
            loop = new Loop(options.Clock ?? StopwatchMs);
            var http = new Http(url, transport, loop);
            var places = new PlaceStore(options.Storage, $"bossroom:{roomName}:{http.Url}");
            ticketed = new TicketFetch(http, loop, options);
            matchmaker = new Matchmaker(http, ticketed, transport, loop);
            reconnection = new Reconnection(matchmaker, loop, options.ReconnectSeconds, places);
            store = new PartStore(http, loop);
        }

        /// <summary>
        /// Takes in what the server has sent. Events fire and tasks complete in here, so never block on one. If a
        /// listener throws, this finishes its work and then throws the same.
        /// </summary>
        public void Update() => loop.Update();

        /// <summary>Closes every session as a dropped link does, so its seat can still be resumed.</summary>
        public void Dispose() => loop.Stop();

        /// <summary>The server's modes, bosses and ships, for a menu. In a room, use the session's kinds.</summary>
        public Task<Kinds> Catalogue() => store.GetCurrent();

        /// <summary>Joins others who asked for the same mode, boss and bots, even mid-fight, or makes a room.</summary>
        public Task<Session> QuickPlay(PlayOptions? options = null) => Join("joinOrCreate", roomName, options, true);

        /// <summary>Makes a private party. Its code is in <c>session.State.Lobby.Code</c>.</summary>
        public Task<Session> CreateParty(PlayOptions? options = null) =>
            Join("create", roomName, options, true, ("private", true));

        /// <summary>Joins a private party by its code, however that is typed, or by any text that holds it.</summary>
        public Task<Session> JoinParty(string code, PlayOptions? options = null) =>
            Follow(new Invite { Code = code }, options, true);

        /// <summary>Joins a public room, or a fight that the studio's backend ordered.</summary>
        public Task<Session> JoinRoom(string roomId, PlayOptions? options = null) =>
            Follow(new Invite { RoomId = roomId }, options, true);

        /// <summary>
        /// Watches a party, a room or, given neither, any public fight. Of the options, the name, the intro and replays
        /// are for when they take a seat.
        /// </summary>
        public Task<Session> Spectate(Invite? invite = null, PlayOptions? options = null)
        {
            options ??= new PlayOptions();
            var wish = new PlayOptions { Name = options.Name, Intro = options.Intro, Replays = options.Replays };
            return Follow(invite ?? new Invite(), wish, false);
        }

        /// <summary>Whether the party or room is still there, so a dead link can say so before anyone clicks.</summary>
        public async Task<bool> CheckInvite(Invite invite)
        {
            var query = new[] { (Key: "code", Value: invite.Code), (Key: "room", Value: invite.RoomId) }
                .Where(pair => !string.IsNullOrEmpty(pair.Value))
                .Select(pair => $"{pair.Key}={Uri.EscapeDataString(pair.Value)}");
            var answer = await loop.When(ticketed.Fetch("/invite?" + string.Join("&", query)));
            return answer.IsOk && answer.Json.Has("open")
                ? answer.Json["open"].AsBool()
                : throw JoinException.Of(answer);
        }

        /// <summary>
        /// Goes back to the room that the storage was last in; given an invite, only if it is for that room. Gives
        /// null if there is no seat to go back to. It waits for a room that is being restored.
        /// </summary>
        public Task<Session?> Resume(Invite? invite = null) => ResumeIf(place => invite?.LeadsTo(place) ?? true);

        private static double StopwatchMs() => Stopwatch.GetTimestamp() * 1000.0 / Stopwatch.Frequency;

        private async Task<Session?> ResumeIf(Func<Place, bool> isWanted)
        {
            if (reconnection.Places.Read().FirstOrDefault(isWanted) is not { } place) return null;
            if (await loop.When(reconnection.FindAgain(place)) is { } room)
                return await loop.When(Open(room, place.IsPlayer, place));
            reconnection.Places.Forget(place);
            return null;
        }

        /// <summary>A guest who opens one invite twice gets their own place back. A ticket says who they are.</summary>
        private async Task<Session> Follow(Invite invite, PlayOptions? options, bool isPlayer)
        {
            bool IsOwn(Place place) => place.IsPlayer == isPlayer && invite.LeadsTo(place);
            if (ticketed.IsGuest && await loop.When(ResumeIf(IsOwn)) is { } resumed) return resumed;
            var (method, target) = invite.RoomId == null ? ("join", roomName) : ("joinById", invite.RoomId);
            return await loop.When(Join(method, target, options, isPlayer, ("code", invite.Code)));
        }

        private async Task<Session> Join(
            string method, string target, PlayOptions? options, bool isPlayer, params (string, Json?)[] more)
        {
            var fields = (options ?? new PlayOptions()).ToFields().Concat(more);
            if (!isPlayer) fields = fields.Append(("spectate", true));
            var room = await loop.When(matchmaker.Join(method, target, fields.ToArray()));
            return await loop.When(Open(room, isPlayer, null));
        }

        private Task<Session> Open(Room room, bool isPlayer, Place? place) =>
            new Session(room, loop, reconnection, new CatalogueSource(store), isPlayer, place).Opened();
    }
}
