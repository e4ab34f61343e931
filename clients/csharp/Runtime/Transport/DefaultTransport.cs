namespace Bossroom
{
    /// <summary>.NET's own <c>ClientWebSocket</c> and <c>HttpClient</c>, which need threads.</summary>
    public sealed class DefaultTransport : ITransport
    {
        public ISocket Connect(string url) => new DefaultSocket(url);

        public IHttpCall Fetch(HttpRequest request) => new DefaultHttpCall(request);
    }
}
