using System;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>One request with <c>HttpClient</c>, on the thread pool.</summary>
    internal sealed class DefaultHttpCall : IHttpCall
    {
        private const int MaxBodyBytes = 256 << 20;

        private static readonly HttpClient Http =
            new HttpClient(new HttpClientHandler { AutomaticDecompression = DecompressionMethods.GZip });

        private readonly CancellationTokenSource giveUp = new CancellationTokenSource();
        private readonly Task fetching;
        private volatile int bytesReceived;

        public DefaultHttpCall(HttpRequest request)
        {
            var token = giveUp.Token;
            fetching = Task.Run(() => Fetch(request, token), token);
        }

        public bool IsDone => fetching.IsCompleted;

        public int Status { get; private set; }

        public string Body { get; private set; } = "";

        public long BytesReceived => bytesReceived;

        public void Dispose()
        {
            if (!IsDone) giveUp.Cancel();
            giveUp.Dispose();
        }

        private static HttpRequestMessage MessageOf(HttpRequest request)
        {
            var message = new HttpRequestMessage(request.Body == null ? HttpMethod.Get : HttpMethod.Post, request.Url);
            if (request.Body != null)
                message.Content = new StringContent(request.Body, Encoding.UTF8, "application/json");
            if (request.Ticket != null)
                message.Headers.TryAddWithoutValidation("Authorization", "Bearer " + request.Ticket);
            return message;
        }

        private async Task Fetch(HttpRequest request, CancellationToken token)
        {
            try
            {
                using var message = MessageOf(request);
                using var response = await Http.SendAsync(message, HttpCompletionOption.ResponseHeadersRead, token)
                    .ConfigureAwait(false);
                using var stream = await response.Content.ReadAsStreamAsync().ConfigureAwait(false);
                Body = await ReadText(stream, token).ConfigureAwait(false);
                Status = (int)response.StatusCode;
            }
            catch (Exception)
            {
                // Each runtime has exceptions of its own for "no answer", which is what a status of 0 says.
            }
        }

        private async Task<string> ReadText(Stream stream, CancellationToken token)
        {
            using var body = new MemoryStream();
            var chunk = new byte[16 << 10];
            for (int count; (count = await stream.ReadAsync(chunk, token).ConfigureAwait(false)) > 0;)
            {
                body.Write(chunk, 0, count);
                bytesReceived += count;
                if (bytesReceived > MaxBodyBytes) throw new InvalidDataException("The answer is too large.");
            }
            return Encoding.UTF8.GetString(body.GetBuffer(), 0, bytesReceived);
        }
    }
}
