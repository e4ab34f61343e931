using System;
using System.Collections.Generic;
using System.Text;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>Gets parts of catalogues from one server, and keeps those of the latest for the next join.</summary>
    internal sealed class PartStore
    {
        private const double MaxSilenceMs = 3000;

        private readonly Http http;
        private readonly Loop loop;
        private (string Whole, Dictionary<string, Json> Parts) kept = ("", new Dictionary<string, Json>());

        public PartStore(Http http, Loop loop)
        {
            this.http = http;
            this.loop = loop;
        }

        /// <summary>
        /// From memory, or else over HTTP, or else from the room: not every process has every part, nor every server
        /// a route. The notice is the <c>catalogue</c> message that called for it.
        /// </summary>
        public async Task<Json> Get(string name, Json notice, Room? room)
        {
            var whole = notice["whole"].AsString();
            if (kept.Whole != whole) kept = (whole, new Dictionary<string, Json>());
            var parts = kept.Parts;
            if (parts.TryGetValue(name, out var part)) return part;
            part = Json.Null;
            if (notice.Has("path"))
                part = (await loop.When(http.Download(notice["path"].AsString() + name, MaxSilenceMs))).Json;
            if (!IsPart(part, name) && room != null) part = await loop.When(Ask(room, name));
            return parts[name] = IsPart(part, name) ? part : throw new BossroomException($"There is no part {name}.");
        }

        /// <summary>
        /// All of the content that new rooms get. In a deploy, the next process may lack what one names.
        /// </summary>
        public async Task<Kinds> GetCurrent()
        {
            var current = await loop.When(http.Fetch(Constants.CataloguePath + "current"));
            if (current.Status == 0) throw JoinException.Unreachable();
            try
            {
                var whole = current.Json["whole"];
                if (whole.IsNull) throw new BossroomException("This names no catalogue.");
                var notice = Json.Map(("whole", whole), ("path", Constants.CataloguePath));
                return KindsOf(await loop.When(Get(whole.AsString(), notice, null)), current.Json);
            }
            catch (BossroomException)
            {
                var plain = (await loop.When(http.Fetch("/catalogue"))).Json;
                return plain.Has("hash") && plain.Has("ships")
                    ? KindsOf(plain, plain)
                    : throw JoinException.Unreachable();
            }
        }

        /// <summary>A proxy or a portal may answer in the server's place.</summary>
        private static bool IsPart(Json part, string name) => part["name"].AsString() == name;

        private async Task<Json> Ask(Room room, string name)
        {
            Task<Json> PieceAt(long offset) => room.Request("catalogue", Json.Map(("part", name), ("offset", offset)));
            return Json.ParseOrNull(Encoding.UTF8.GetString(await loop.When(Pieces.Fetch(loop, PieceAt, null))));
        }

        private Kinds KindsOf(Json whole, Json served)
        {
            var kinds = new Kinds { AssetUrl = served["assetUrl"].AsString(http.Url + Constants.AssetPath) };
            try
            {
                kinds.AddEntries(whole);
            }
            catch (Exception cause)
            {
                throw JoinException.Unreachable(cause: cause);
            }
            return kinds;
        }
    }
}
