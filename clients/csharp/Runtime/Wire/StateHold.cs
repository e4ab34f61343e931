using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>Keeps a socket's patches and other work in the order in which they came.</summary>
    internal sealed class StateHold
    {
        private readonly Loop loop;
        private readonly Action<Exception> onFailure;
        private readonly Queue<(Func<Task?> Work, bool IsVital)> queue = new Queue<(Func<Task?>, bool)>();

        public StateHold(Loop loop, Action<Exception> onFailure)
        {
            this.loop = loop;
            this.onFailure = onFailure;
        }

        public bool IsWaiting { get; private set; }

        /// <summary>If the work returns a task, all that comes later waits for it.</summary>
        public void WaitInTurn(Func<Task?> work) => Add(work, false);

        /// <summary>If the socket closes first, only vital work is still done.</summary>
        public void InTurn(Action work, bool isVital = false) => Add(() => { work(); return null; }, isVital);

        public void Close()
        {
            while (queue.TryDequeue(out var next))
                if (next.IsVital) next.Work();
        }

        private void Add(Func<Task?> work, bool isVital)
        {
            queue.Enqueue((work, isVital));
            if (!IsWaiting) _ = WorkThrough();
        }

        private async Task WorkThrough()
        {
            try
            {
                while (queue.TryDequeue(out var next))
                {
                    if (next.Work() is not { } task) continue;
                    IsWaiting = true;
                    await loop.Until(() => task.IsCompleted);
                    if (task.Exception?.InnerException is { } failure) onFailure(failure);
                    IsWaiting = false;
                }
            }
            catch (Exception exception)
            {
                onFailure(exception);
            }
        }
    }
}
