package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.incrementer.DefaultIdentifierGenerator;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Set;
import org.aopalliance.intercept.MethodInterceptor;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.framework.ProxyFactory;

/** Tells MyBatis-Plus's own generator from one that an application wrote. */
final class StockGenerators {

  private static final Set<String> LOGIC = Set.of("nextId", "nextUUID", "assignId");

  private StockGenerators() {}

  /** A subclass that only passes arguments to the constructor is a stock generator too. */
  static boolean isStock(@Nullable Object generator) {
    if (!(generator instanceof IdentifierGenerator)) {
      return false;
    }
    Class<?> type = AopProxyUtils.ultimateTargetClass(generator);
    return DefaultIdentifierGenerator.class.isAssignableFrom(type)
        && Arrays.stream(type.getMethods())
            .filter(method -> LOGIC.contains(method.getName()) && !method.isBridge())
            .allMatch(method ->
                method.getDeclaringClass().isAssignableFrom(DefaultIdentifierGenerator.class));
  }

  /** Returns a bean that can be injected wherever the stock one was, and draws leased IDs. */
  static Object leased(Object stock, KeyAssigner keys) {
    ProxyFactory proxy = new ProxyFactory(stock);
    proxy.setProxyTargetClass(!Modifier.isFinal(stock.getClass().getModifiers()));
    proxy.addAdvice(
        (MethodInterceptor)
            call ->
                call.getMethod().getName().equals("nextId")
                    ? (Object) keys.newNumber(call.getArguments()[0])
                    : call.proceed());
    return proxy.getProxy(stock.getClass().getClassLoader());
  }
}
