using System;
using System.Text.RegularExpressions;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>What a request came to. The status is 0 if there was no answer.</summary>
    internal sealed class HttpAnswer
    {
        public HttpAnswer(int status, string body, bool isLate = false)
        {
            Status = status;
            Json = Json.ParseOrNull(body);
            IsLate = isLate;
        }

        public int Status { get; }

        /// <summary>Null if the body is not JSON, as when a proxy or a portal answers in the server's place.</summary>
        public Json Json { get; }

        public bool IsLate { get; }

        public bool IsOk => Status is >= 200 and < 300;
    }

    /// <summary>Requests to one server, each with a time limit.</summary>
    internal sealed class Http
    {
        public const double TimeoutMs = 15_000;

        private readonly ITransport transport;
        private readonly Loop loop;

        public Http(string url, ITransport transport, Loop loop)
        {
            Url = Normalize(url);
            this.transport = transport;
            this.loop = loop;
        }

        /// <summary>It starts with <c>http</c>, and does not end with a slash.</summary>
        public string Url { get; }

        public async Task<HttpAnswer> Fetch(
            string path, string? body = null, string? ticket = null, double timeoutMs = TimeoutMs)
        {
            using var call = transport.Fetch(new HttpRequest(Url + path, body, ticket));
            await loop.Until(() => call.IsDone, loop.NowMs + timeoutMs);
            return AnswerOf(call);
        }

        /// <summary>The limit counts from the last byte, so a slow link gets through and a dead one does not.</summary>
        public async Task<HttpAnswer> Download(string path, double maxSilenceMs)
        {
            using var call = transport.Fetch(new HttpRequest(Url + path));
            for (var bytes = -1L; !call.IsDone && bytes != call.BytesReceived && !loop.IsStopped;)
            {
                bytes = call.BytesReceived;
                await loop.Until(() => call.IsDone || bytes != call.BytesReceived, loop.NowMs + maxSilenceMs);
            }
            return AnswerOf(call);
        }

        private static string Normalize(string url)
        {
            var parts = Regex.Match(url.Trim(), "^([A-Za-z]+)://([^/?#][^?#]*)");
            var scheme = parts.Groups[1].Value.ToLowerInvariant() switch
            {
                "http" or "ws" => "http",
                "https" or "wss" => "https",
                _ => throw new ArgumentException($"\"{url}\" must start with http:// or https://.", nameof(url)),
            };
            return $"{scheme}://{parts.Groups[2].Value.TrimEnd('/')}";
        }

        private static HttpAnswer AnswerOf(IHttpCall call) =>
            call.IsDone ? new HttpAnswer(call.Status, call.Body) : new HttpAnswer(0, "", isLate: true);
    }
}
