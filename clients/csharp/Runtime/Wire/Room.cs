using System;
using System.IO;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>One socket to a room, with the state that it has brought.</summary>
    internal sealed class Room
    {
        private const double LeaveTimeoutMs = 2000;

        private readonly ISocket socket;
        private readonly Loop loop;
        private readonly Requests requests;
        private StateDecoder? decoder;
        private bool isListenedTo;
        private bool hasState;
        /// <summary>Why the handshake could not be read.</summary>
        private Exception? earlyFailure;

        public Room(ISocket socket, Loop loop, string roomId, string sessionId)
        {
            this.socket = socket;
            this.loop = loop;
            RoomId = roomId;
            SessionId = sessionId;
            requests = new Requests(this, loop);
            Hold = new StateHold(loop, Fail);
            Input = new InputHandle(this, new());
            loop.Repeat(Poll);
        }

        /// <summary>With the frame's size.</summary>
        public event Action<int>? Received;

        public event Action? Patched;

        public event Action<string, Json>? Message;

        public event Action? Pong;

        /// <summary>A frame could not be decoded, or work in <see cref="Hold"/> failed. It is then dropped.</summary>
        public event Action<Exception>? Failed;

        /// <summary>With the close code.</summary>
        public event Action<int>? Closed;

        public string RoomId { get; }

        public string SessionId { get; }

        public BossRoomState State { get; } = new BossRoomState();

        public InputHandle Input { get; private set; }

        public StateHold Hold { get; }

        public bool IsOpen { get; private set; } = true;

        /// <summary>Whether the handshake has come. No more is then read until <see cref="Listen"/>.</summary>
        public bool IsJoined => decoder != null || earlyFailure != null;

        /// <summary>What the server sent in place of a handshake.</summary>
        public (int Code, string Message)? Refusal { get; private set; }

        private bool IsReading => IsOpen && (isListenedTo || !IsJoined);

        /// <summary>Call it once the events have their listeners.</summary>
        public void Listen() => isListenedTo = true;

        public void Send(ReadOnlySpan<byte> frame)
        {
            if (IsOpen) socket.Send(frame);
        }

        public void Send(byte opcode) => Send(stackalloc byte[] { opcode });

        public Task<Json> Request(string type, Json payload) => requests.Send(type, payload);

        /// <summary>Gives up the place. It ends when the server has closed the socket, or after two seconds.</summary>
        public async Task Leave()
        {
            Listen();
            Send(Opcode.Leave);
            await loop.Until(() => !IsOpen, loop.NowMs + LeaveTimeoutMs);
            Drop();
        }

        /// <summary>Closes the socket as a dropped link does, so the place is kept.</summary>
        public void Drop() => Close(CloseCodes.MayReconnect);

        private bool Poll()
        {
            if (loop.IsStopped) Drop();
            if (!IsReading) return IsOpen;
            if (earlyFailure != null) Fail(earlyFailure);
            // Read first, so that every frame from before the close is there to be taken.
            var closeCode = IsOpen ? socket.CloseCode : 0;
            while (IsReading && socket.TryReceive(out var frame)) Receive(frame);
            if (IsReading && closeCode != 0) Close(closeCode);
            return IsOpen;
        }

        private void Receive(ReadOnlySpan<byte> frame)
        {
            Received?.Invoke(frame.Length);
            try
            {
                if (Hold.IsWaiting && !frame.IsEmpty && (frame[0] & Opcode.Bits) == Opcode.Patch)
                    Defer(frame.ToArray());
                else Read(frame);
            }
            catch (Exception exception)
            {
                if (isListenedTo) Fail(exception);
                else earlyFailure = exception;
            }
        }

        private void Defer(byte[] patch) => Hold.InTurn(() => Read(patch));

        /// <summary>A later server may send other kinds of frame, which are skipped.</summary>
        private void Read(ReadOnlySpan<byte> frame)
        {
            var bytes = new ByteReader(frame);
            var first = bytes.Byte();
            if ((first & Opcode.TimedFlag) != 0) ReadTiming(ref bytes);
            switch (first & Opcode.Bits)
            {
                case Opcode.Join when decoder == null: Join(new Handshake(ref bytes)); break;
                case Opcode.Error: Refusal = (bytes.Index(), bytes.Text()); break;
                case Opcode.Leave: Send(Opcode.Leave); break;
                case Opcode.State: ReadState(bytes.Rest); break;
                case Opcode.Patch: ReadPatch(bytes.Rest); break;
                case Opcode.Message when bytes.IsAtText(): ReadMessage(ref bytes); break;
                case Opcode.Response: requests.ReadAnswer(ref bytes); break;
                case Opcode.Ping: Pong?.Invoke(); break;
            }
        }

        private void ReadTiming(ref ByteReader bytes)
        {
            // The room's age, which prediction does without.
            bytes.UInt32();
            Input.Acknowledge(bytes.UInt32());
        }

        private void Join(Handshake handshake)
        {
            decoder = handshake.State.DecoderInto(State);
            Input = new InputHandle(this, handshake.InputFields);
            Send(Opcode.Join);
        }

        private void ReadState(ReadOnlySpan<byte> state)
        {
            if (decoder == null || hasState) throw new InvalidDataException("A state came out of turn.");
            hasState = true;
            decoder.Decode(state);
        }

        private void ReadPatch(ReadOnlySpan<byte> patch)
        {
            if (decoder == null || !hasState) throw new InvalidDataException("A patch came before the state.");
            decoder.Decode(patch);
            Patched?.Invoke();
        }

        private void ReadMessage(ref ByteReader bytes) => Message?.Invoke(bytes.Text(), Msgpack.ReadPayload(ref bytes));

        private void Fail(Exception exception)
        {
            if (IsOpen) Failed?.Invoke(exception);
            Drop();
        }

        private void Close(int code)
        {
            if (!IsOpen) return;
            IsOpen = false;
            socket.Dispose();
            Hold.Close();
            Closed?.Invoke(code);
        }
    }
}
