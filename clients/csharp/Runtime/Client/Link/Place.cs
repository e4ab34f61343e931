using System;
using System.Collections.Generic;
using System.Linq;

namespace Bossroom
{
    /// <summary>Where to keep what <see cref="BossroomClient.Resume"/> needs, such as Unity's PlayerPrefs.</summary>
    public interface ITokenStorage
    {
        /// <summary>Null or empty if there is none.</summary>
        string? GetItem(string key);

        void SetItem(string key, string value);

        void RemoveItem(string key);
    }

    /// <summary>A seat, or a place to watch from, with what it takes to get it back.</summary>
    internal sealed class Place
    {
        public Place(bool isPlayer, string roomId, string secret, string sessionId, string code)
        {
            IsPlayer = isPlayer;
            RoomId = roomId;
            Secret = secret;
            SessionId = sessionId;
            Code = code;
        }

        public bool IsPlayer { get; }

        public string RoomId { get; }

        public string Secret { get; }

        /// <summary>Of the socket that has it.</summary>
        public string SessionId { get; }

        /// <summary>The party's, or empty.</summary>
        public string Code { get; }

        public Place HeldBy(string sessionId) => new Place(IsPlayer, RoomId, Secret, sessionId, Code);

        public Place AsSeat() => new Place(true, RoomId, Secret, SessionId, Code);
    }

    /// <summary>Keeps the latest place of each role across restarts, so that watching does not lose a seat.</summary>
    internal sealed class PlaceStore
    {
        private readonly ITokenStorage? storage;
        private readonly string key;

        public PlaceStore(ITokenStorage? storage, string key)
        {
            this.storage = storage;
            this.key = key;
        }

        /// <summary>The latest first.</summary>
        public IEnumerable<Place> Read() =>
            from line in ReadText().Split('\n')
            let words = line.Split(' ')
            where words.Length >= 5 && words[2] != ""
            select new Place(words[0] == "player", words[1], words[2], words[3], words[4]);

        public void Keep(Place place) => Change(places =>
            places.Where(other => other.IsPlayer != place.IsPlayer && other.Secret != place.Secret).Prepend(place));

        /// <summary>By now a later session may have the same place, and then it must stay.</summary>
        public void Forget(Place place) => Change(places => places.Where(other => other.SessionId != place.SessionId));

        private static string LineOf(Place place) =>
            $"{(place.IsPlayer ? "player" : "spectator")} {place.RoomId} {place.Secret} {place.SessionId} {place.Code}";

        /// <summary>A storage that cannot be read has no place, which is no reason to fail a join.</summary>
        private string ReadText()
        {
            try
            {
                return storage?.GetItem(key) ?? "";
            }
            catch (Exception)
            {
                return "";
            }
        }

        private void Change(Func<IEnumerable<Place>, IEnumerable<Place>> change)
        {
            try
            {
                var text = string.Join("\n", change(Read()).Select(LineOf));
                if (text == "") storage?.RemoveItem(key);
                else storage?.SetItem(key, text);
            }
            catch (Exception)
            {
                // A storage that is full costs the seat at a restart, which is no reason to lose it now.
            }
        }
    }
}
