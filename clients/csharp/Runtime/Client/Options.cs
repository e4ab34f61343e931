using System;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>What a <see cref="BossroomClient"/> does for every join.</summary>
    public sealed class ClientOptions
    {
        /// <summary>A ticket from the studio's backend.</summary>
        public string? Ticket { get; set; }

        /// <summary>In place of <see cref="Ticket"/>, fetches a fresh one for each join.</summary>
        public Func<Task<string>>? FetchTicket { get; set; }

        /// <summary>With it, <see cref="BossroomClient.Resume"/> gets the ship back after a restart.</summary>
        public ITokenStorage? Storage { get; set; }

        /// <summary>For how long to keep trying after a dropped link, if the server cannot be reached at all.</summary>
        public double ReconnectSeconds { get; set; } = 60;

        /// <summary>If a host app has registered the room under another name.</summary>
        public string RoomName { get; set; } = Constants.RoomName;

        /// <summary>By default a <see cref="DefaultTransport"/>.</summary>
        public ITransport? Transport { get; set; }

        /// <summary>Gives the milliseconds by which pings and time limits go. By default a stopwatch's.</summary>
        public Func<double>? Clock { get; set; }
    }

    /// <summary>Who plays and what. The ship, the mode and the boss are ids in the catalogue.</summary>
    public sealed class PlayOptions
    {
        public string? Name { get; set; }

        /// <summary>By default the first.</summary>
        public string? Ship { get; set; }

        /// <summary><c>boss</c> (the default), <c>normal</c>, <c>challenge</c>, or a run of the studio's own.</summary>
        public string? Mode { get; set; }

        /// <summary>The boss at the end of the run. By default a random one.</summary>
        public string? Boss { get; set; }

        /// <summary>Bots of this skill fill the empty seats whenever a run starts.</summary>
        public BotSkill? Bots { get; set; }

        /// <summary>This client shows a run's intro, and calls <see cref="Session.Begin"/>.</summary>
        public bool Intro { get; set; }

        /// <summary>Has the room record the runs that this player starts, for <see cref="Session.Replay"/>.</summary>
        public bool Replays { get; set; }

        internal (string, Json?)[] ToFields() => new (string, Json?)[]
        {
            ("name", Name),
            ("ship", Ship),
            ("mode", Mode),
            ("boss", Boss),
            ("bots", Bots is { } skill ? Names.BotSkill[(int)skill] : null),
            ("intro", Intro ? true : Json.Null),
            ("replays", Replays ? true : Json.Null),
        };
    }

    /// <summary>A private party by its code, or another room by its id.</summary>
    public sealed class Invite
    {
        /// <summary>Any text that holds it.</summary>
        public string? Code { get; set; }

        public string? RoomId { get; set; }

        internal bool LeadsTo(Place place) =>
            RoomId == null ? PartyCode.FindPartyCode(Code ?? "") == place.Code : RoomId == place.RoomId;
    }

    /// <summary>What a run restarts with, on a server started with <c>--dev</c>.</summary>
    public sealed class DevSettings
    {
        /// <summary>By default, bosses stay as they were.</summary>
        public string? Boss { get; set; }

        /// <summary>Where the run starts, from 1. By default that of the boss, or else the first.</summary>
        public int? Level { get; set; }

        public string? Phase { get; set; }

        /// <summary>By default a new one.</summary>
        public string? Seed { get; set; }

        public bool? Invulnerable { get; set; }

        internal Json ToJson() => Json.Map(
            ("boss", Boss),
            ("level", Level is { } level ? level : Json.Null),
            ("phase", Phase),
            ("seed", Seed),
            ("invulnerable", Invulnerable is { } isSo ? isSo : Json.Null));
    }
}
