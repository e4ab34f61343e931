using System;
using System.Linq;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>Requests that carry the ticket. It goes in a header, never in a URL, which a proxy may log.</summary>
    internal sealed class TicketFetch
    {
        /// <summary>Servers and proxies take headers of 8 KB or more, which leaves a ticket this room.</summary>
        private const int SafeLength = 4096;

        private readonly Http http;
        private readonly Loop loop;
        private readonly ClientOptions options;

        public TicketFetch(Http http, Loop loop, ClientOptions options)
        {
            this.http = http;
            this.loop = loop;
            this.options = options;
        }

        public bool IsGuest => options.Ticket == null && options.FetchTicket == null;

        public async Task<HttpAnswer> Fetch(string path, string? body = null)
        {
            var given = options.FetchTicket is { } fetch ? await loop.When(Fresh(fetch)) : options.Ticket;
            var ticket = given?.Trim() ?? "";
            if (ticket.Any(letter => letter is < ' ' or > '~'))
                throw Bad("it has a line break, or another character that cannot be sent.");
            var answer = await loop.When(http.Fetch(path, body, ticket == "" ? null : ticket));
            if (ticket.Length > SafeLength && await loop.When(IsForItsSize(answer)))
                throw Bad($"at {ticket.Length} characters, it is too long for the server or a proxy in front of it.");
            return answer;
        }

        private static JoinException Bad(string why) => new JoinException(JoinFailure.BadTicket, $"Bad ticket: {why}");

        private async Task<string?> Fresh(Func<Task<string>> fetch)
        {
            try
            {
                var fetching = fetch();
                var hasCome = await loop.Until(() => fetching.IsCompleted);
                return hasCome ? fetching.GetAwaiter().GetResult() : throw new OperationCanceledException();
            }
            catch (Exception cause)
            {
                throw new JoinException(JoinFailure.BadTicket, "Could not get a ticket.", cause);
            }
        }

        /// <summary>
        /// For headers that are too large nginx says 400, and others 413, 431 or 494. Such a refusal has no CORS
        /// headers, so a browser reports it as no answer.
        /// </summary>
        private async Task<bool> IsForItsSize(HttpAnswer answer)
        {
            if (answer.Status != 0) return answer.Status is 400 or 413 or 431 or 494 && answer.Json.IsNull;
            return !answer.IsLate && (await loop.When(http.Fetch("/__healthcheck"))).IsOk;
        }
    }
}
