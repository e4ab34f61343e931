using System;

namespace Bossroom
{
    /// <summary>
    /// How a client reaches the network. Replace it where <see cref="DefaultTransport"/> cannot run, as in WebGL. The
    /// client polls all of it from its own thread, so it needs no callbacks. None of it should throw or block.
    /// </summary>
    public interface ITransport
    {
        /// <summary>Starts to open a WebSocket.</summary>
        ISocket Connect(string url);

        /// <summary>Starts an HTTP request.</summary>
        IHttpCall Fetch(HttpRequest request);
    }

    /// <summary>A WebSocket of binary frames. Disposing of it closes it as a dropped link, or with code 4010.</summary>
    public interface ISocket : IDisposable
    {
        /// <summary>0 while it is opening or open. A failure is 1006.</summary>
        int CloseCode { get; }

        /// <summary>Takes the oldest whole frame, even after the close. Its bytes last until the next call.</summary>
        bool TryReceive(out ReadOnlySpan<byte> frame);

        /// <summary>The bytes last only for this call.</summary>
        void Send(ReadOnlySpan<byte> frame);
    }

    /// <summary>A request that is under way. Disposing of it calls it off.</summary>
    public interface IHttpCall : IDisposable
    {
        bool IsDone { get; }

        /// <summary>Once it is done: the HTTP status, or 0 if no whole answer came.</summary>
        int Status { get; }

        /// <summary>Once it is done: the answer's text.</summary>
        string Body { get; }

        /// <summary>So far, by which a slow link is told from a dead one.</summary>
        long BytesReceived { get; }
    }

    /// <summary>A <c>GET</c> or, if it has a body, a <c>POST</c>.</summary>
    public sealed class HttpRequest
    {
        public HttpRequest(string url, string? body = null, string? ticket = null)
        {
            Url = url;
            Body = body;
            Ticket = ticket;
        }

        public string Url { get; }

        /// <summary>To send as <c>application/json</c>.</summary>
        public string? Body { get; }

        /// <summary>To send as <c>Authorization: Bearer TICKET</c>.</summary>
        public string? Ticket { get; }
    }
}
