using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>How one session gets its catalogue, over whichever socket.</summary>
    internal sealed class CatalogueSource
    {
        public CatalogueSource(PartStore store) => Store = store;

        public PartStore Store { get; }

        /// <summary>Otherwise it takes only what the room says that it needs.</summary>
        public bool WantsWhole { get; set; }
    }

    /// <summary>
    /// Gets what one socket's <c>catalogue</c> messages call for. Meanwhile the patches after them wait.
    /// </summary>
    internal sealed class CatalogueLoader
    {
        /// <summary>A browser would queue more, and those would seem to get no answer.</summary>
        private const int PartsAtOnce = 4;

        private readonly Room room;
        private readonly CatalogueSource source;
        private readonly Loop loop;
        /// <summary>That of the last message that has had its turn.</summary>
        private Loaded told = new Loaded(Json.Null);
        private Loaded shown;

        public CatalogueLoader(Room room, CatalogueSource source, Loop loop)
        {
            this.room = room;
            this.source = source;
            this.loop = loop;
            shown = told;
        }

        /// <summary>What the state's indexes point into.</summary>
        public Kinds Kinds => shown.Kinds;

        public bool HasWhole => shown.IsWhole;

        /// <summary>Whether the next patch brings other content.</summary>
        public bool IsSwitching => told != shown;

        public void OnNotice(Json notice) => room.Hold.WaitInTurn(() => Take(notice));

        /// <summary>With new content the state gets new indexes, in the patch that follows the message.</summary>
        public void OnPatch() => shown = told;

        /// <summary>Fills every blank, while play goes on.</summary>
        public async Task<Kinds> LoadWhole()
        {
            var loaded = shown;
            if (loaded.IsWhole) return loaded.Kinds;
            loaded.Add(true, await loop.When(source.Store.Get(loaded.Whole, loaded.Notice, room)));
            return loaded.Kinds;
        }

        /// <summary>What was sent is taken at once, so that the patch behind it is not held up.</summary>
        private Task? Take(Json notice)
        {
            var isNew = told.Whole != notice["whole"].AsString();
            if (isNew) told = new Loaded(notice);
            if (told.IsWhole) return null;
            var sent = notice["sent"].Items.Select(text => Json.Parse(text.AsString())).ToList();
            if (isNew && source.WantsWhole) return Fetch(told, new[] { told.Whole }, sent);
            if (notice["fetch"].Count > 0)
                return Fetch(told, notice["fetch"].Items.Select(name => name.AsString()).ToArray(), sent);
            told.Add(false, sent.ToArray());
            return null;
        }

        private async Task Fetch(Loaded loaded, string[] names, List<Json> sent)
        {
            var parts = new List<Json>();
            while (parts.Count < names.Length)
            {
                var next = names.Skip(parts.Count).Take(PartsAtOnce);
                foreach (var fetching in next.Select(name => source.Store.Get(name, loaded.Notice, room)).ToList())
                    parts.Add(await loop.When(fetching));
            }
            loaded.Add(names.Contains(loaded.Whole), parts.Concat(sent).ToArray());
        }

        /// <summary>One catalogue, as far as it has come.</summary>
        private sealed class Loaded
        {
            public Loaded(Json notice) => Notice = notice;

            public Json Notice { get; }

            /// <summary>The name of the part that has every entry.</summary>
            public string Whole => Notice["whole"].AsString();

            public Kinds Kinds { get; } = new Kinds();

            public bool IsWhole { get; private set; }

            public void Add(bool isAll, params Json[] parts)
            {
                if (IsWhole) return;
                Kinds.AddEntries(parts);
                IsWhole = isAll;
            }
        }
    }
}
