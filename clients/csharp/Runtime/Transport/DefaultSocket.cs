using System;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>
    /// A <c>ClientWebSocket</c>. It receives on the thread pool, so that it still answers the server's pings while the
    /// game is loading or in the background. Whatever fails, on whichever runtime, closes it as a dropped link.
    /// </summary>
    internal sealed class DefaultSocket : ISocket
    {
        private readonly ClientWebSocket socket = new ClientWebSocket();
        private readonly FrameQueue received = new FrameQueue();
        private readonly FrameQueue unsent = new FrameQueue();
        private int unsentCount;
        private int closeCode;

        public DefaultSocket(string url) => Task.Run(() => Run(url));

        public int CloseCode => Volatile.Read(ref closeCode);

        public bool TryReceive(out ReadOnlySpan<byte> frame)
        {
            var hasFrame = received.TryTake(out var bytes);
            frame = bytes.Span;
            return hasFrame;
        }

        public void Send(ReadOnlySpan<byte> frame)
        {
            if (CloseCode != 0) return;
            unsent.Add(frame);
            if (Interlocked.Increment(ref unsentCount) == 1) _ = SendAll();
        }

        public void Dispose()
        {
            NoteClose(CloseCodes.Abnormal);
            socket.Dispose();
        }

        private async Task Run(string url)
        {
            try
            {
                await socket.ConnectAsync(new Uri(url), CancellationToken.None).ConfigureAwait(false);
                await ReceiveAll().ConfigureAwait(false);
                var status = socket.CloseStatus ?? WebSocketCloseStatus.Empty;
                // .NET reports a close without a code as a normal one, which the server never sends.
                NoteClose(status == WebSocketCloseStatus.NormalClosure ? CloseCodes.NoStatus : (int)status);
                await socket.CloseOutputAsync(status, null, CancellationToken.None).ConfigureAwait(false);
            }
            catch (Exception)
            {
                NoteClose(CloseCodes.Abnormal);
            }
        }

        private async Task ReceiveAll()
        {
            var frame = new byte[16 << 10];
            for (var length = 0; ;)
            {
                if (length == frame.Length) Array.Resize(ref frame, 2 * length);
                var piece = await socket.ReceiveAsync(frame.AsMemory(length), default).ConfigureAwait(false);
                if (piece.MessageType == WebSocketMessageType.Close) return;
                length += piece.Count;
                if (!piece.EndOfMessage && length < FrameQueue.MaxBytes) continue;
                received.Add(frame.AsSpan(0, length));
                length = 0;
            }
        }

        /// <summary>Only one send may be under way. Unless the link is backed up, this returns with none.</summary>
        private async Task SendAll()
        {
            try
            {
                do
                {
                    unsent.TryTake(out var frame);
                    await socket.SendAsync(frame, WebSocketMessageType.Binary, true, default).ConfigureAwait(false);
                }
                while (Interlocked.Decrement(ref unsentCount) > 0);
            }
            catch (Exception)
            {
                // Receiving ends too, and may yet bring a farewell and the server's own close code.
            }
        }

        private void NoteClose(int code) => Interlocked.CompareExchange(ref closeCode, code, 0);
    }
}
