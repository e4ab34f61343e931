namespace Bossroom.Tests;

/// <summary>The library's own client, on a transport that is fed by hand and with a clock that stands still.</summary>
internal sealed class FedClient : ITransport, ISocket
{
    private readonly Recording recording;
    private readonly BossroomClient client;
    private readonly Task<Session> joining;
    private byte[]? unread;

    public FedClient(Recording recording)
    {
        this.recording = recording;
        client = new BossroomClient("http://recording.invalid", new() { Transport = this, Clock = () => 0 });
        joining = recording.IsPlayer ? client.QuickPlay() : client.Spectate();
        client.Update();
    }

    public event Action<Session>? Joined;

    public event Action<byte[]>? InputSent;

    /// <summary>From the first patch on.</summary>
    public Session? Session { get; private set; }

    int ISocket.CloseCode => 0;

    public void Receive(byte[] frame)
    {
        unread = frame;
        client.Update();
        if (Session != null || !joining.IsCompleted) return;
        Session = joining.GetAwaiter().GetResult();
        Session.Error += message => throw new InvalidDataException(message);
        Joined?.Invoke(Session);
    }

    public Scene Frame(Step step) =>
        (Session ?? throw new InvalidDataException("A frame came before the first patch."))
            .Frame(step.NowMs, step.Controls);

    ISocket ITransport.Connect(string url) => this;

    IHttpCall ITransport.Fetch(HttpRequest request) => new FinishedCall(
        request.Body == null
            ? recording.Parts[request.Url.Split('/')[^1]].AsString()
            : recording.Reservation.ToString());

    bool ISocket.TryReceive(out ReadOnlySpan<byte> frame)
    {
        frame = unread;
        return Interlocked.Exchange(ref unread, null) != null;
    }

    void ISocket.Send(ReadOnlySpan<byte> frame)
    {
        if (frame[0] == Opcode.Input) InputSent?.Invoke(frame.ToArray());
    }

    void IDisposable.Dispose() => client.Dispose();

    private sealed record FinishedCall(string Body) : IHttpCall
    {
        public bool IsDone => true;

        public int Status => 200;

        public long BytesReceived => Body.Length;

        public void Dispose() { }
    }
}
