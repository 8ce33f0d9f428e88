import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.cache.ChildData;
import org.apache.curator.framework.recipes.cache.CuratorCache;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.leader.LeaderLatchListener;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.retry.RetryForever;

/** Runs Curator's recipes and prints what they see. Each line of input moves it on by one stage. */
public class CuratorRecipes {
  private static final AtomicInteger turns = new AtomicInteger();
  private static volatile boolean contending = true;

  public static void main(String[] servers) throws Exception {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    watchCache(connect(servers[0]));

    CuratorFramework first = connect(servers[0]);
    joinLatch(first, "first").await();
    LeaderLatch second = joinLatch(connect(servers[1]), "second");

    List<Future<?>> contenders = new ArrayList<>();
    for (int index = 0; index < 4; index++) {
      CuratorFramework client = connect(servers[index % 2]);
      contenders.add(Executors.newSingleThreadExecutor().submit(() -> contend(client)));
    }

    input.readLine();
    contending = false;
    for (Future<?> contender : contenders) contender.get();
    System.out.println("lock turns " + turns);

    input.readLine();
    first.close();
    second.await();

    input.readLine();
    System.exit(0);
  }

  private static CuratorFramework connect(String server) throws Exception {
    CuratorFramework client = CuratorFrameworkFactory.builder()
        .connectString(server)
        .ensembleTracker(false)
        .retryPolicy(new RetryForever(100))
        .build();
    client.getConnectionStateListenable().addListener((ignored, state) -> {
      if (!state.isConnected()) System.out.println("connection " + state);
    });
    client.start();
    client.blockUntilConnected();
    return client;
  }

  /** Only the lock keeps these unversioned increments from overwriting each other. */
  private static Void contend(CuratorFramework client) throws Exception {
    InterProcessMutex lock = new InterProcessMutex(client, "/locks/counter");
    while (contending) {
      lock.acquire();
      int count = Integer.parseInt(new String(client.getData().forPath("/counter")));
      Thread.sleep(2);
      client.setData().forPath("/counter", Integer.toString(count + 1).getBytes());
      turns.incrementAndGet();
      lock.release();
    }
    return null;
  }

  private static LeaderLatch joinLatch(CuratorFramework client, String name) throws Exception {
    LeaderLatch latch = new LeaderLatch(client, "/latch", name);
    latch.addListener(new LeaderLatchListener() {
      public void isLeader() {
        System.out.println("latch " + name + " leads");
      }

      public void notLeader() {
        System.out.println("latch " + name + " steps down");
      }
    });
    latch.start();
    return latch;
  }

  private static void watchCache(CuratorFramework client) {
    CuratorCache cache = CuratorCache.build(client, "/cache");
    cache.listenable().addListener((type, before, after) -> {
      ChildData node = after == null ? before : after;
      System.out.println("cache " + type + " " + node.getPath() + " " + new String(node.getData()));
    });
    cache.start();
  }
}
