import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.atomic.DistributedAtomicLong;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.locks.InterProcessLock;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.framework.recipes.locks.InterProcessReadWriteLock;
import org.apache.curator.framework.recipes.locks.InterProcessSemaphoreMutex;
import org.apache.curator.framework.recipes.queue.SimpleDistributedQueue;
import org.apache.curator.retry.RetryNTimes;

/** Works Curator's recipes under the path args[1], one command a line, and prints "= ANSWER" for each. */
public class CuratorContender {
  public static void main(String[] args) throws Exception {
    RetryNTimes retry = new RetryNTimes(10, 100);
    CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], retry);
    client.start();
    String root = args[1];
    InterProcessReadWriteLock shared = new InterProcessReadWriteLock(client, root + "/shared");
    Map<String, InterProcessLock> locks = Map.of(
        "mutex", new InterProcessMutex(client, root + "/mutex"),
        "read", shared.readLock(),
        "write", shared.writeLock(),
        "lease", new InterProcessSemaphoreMutex(client, root + "/semaphore"));
    LeaderLatch latch = new LeaderLatch(client, root + "/election", "java");
    SimpleDistributedQueue queue = new SimpleDistributedQueue(client, root + "/queue");

    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] words = line.split(" ");
      Object answer = "done";
      switch (words[0]) {
        case "try" -> answer = locks.get(words[1]).acquire(200, TimeUnit.MILLISECONDS);
        case "acquire" -> locks.get(words[1]).acquire();
        case "release" -> locks.get(words[1]).release();
        case "campaign" -> latch.start();
        case "leader" -> answer = latch.getLeader().getId();
        case "await" -> latch.await();
        case "resign" -> latch.close();
        case "add" -> answer = new DistributedAtomicLong(client, root + "/counter", retry).increment().postValue();
        case "put" -> queue.offer(words[1].getBytes());
        case "take" -> answer = new String(queue.take());
        case "count" -> {
          // Loses updates unless the lock excludes the other side.
          for (int turn = 0; turn < Integer.parseInt(words[1]); turn++) {
            locks.get("mutex").acquire();
            int count = Integer.parseInt(new String(client.getData().forPath(root)));
            client.setData().forPath(root, String.valueOf(count + 1).getBytes());
            locks.get("mutex").release();
          }
        }
        default -> throw new IllegalArgumentException(line);
      }
      System.out.println("= " + answer);
    }
  }
}
